const DENIED_BY_DEFAULT = /^(fs:(server|outer)\.|http:|service:registerNative$|node$)/;

/** Whether a plugin with these permissions may use a node, which is `<channel>:<operation>` or `node`. */
export function isGranted(permissions: readonly string[], node: string): boolean {
  if (!DENIED_BY_DEFAULT.test(node)) return true;
  const covering = [node, node.replace(/:.*/s, ':*'), node.replace(/\..*/s, '.*')];
  return covering.some((entry) => permissions.includes(entry));
}

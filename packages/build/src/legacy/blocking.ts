import { PackageError } from '@yeow/fs-assets';
import type { AnyNode } from 'acorn';
import type { Bundle } from '../bundle.ts';
import type { Contributors } from '../contributors.ts';
import { Outline } from '../outline.ts';
import { describePlace } from '../place.ts';
import { findUses, isInApi, keyOf, type Use } from '../uses.ts';
import { DIFFERENCES, type Differences, explainBlocking, isBlockingFunction } from './surface.ts';

const { Entity, LivingEntity, Player, World, BossBar } = DIFFERENCES;

/** The classes of each object that `findUses` knows. */
const CLASSES_OF = new Map<string, Differences[]>([
  ['entity', [Entity]],
  ['livingEntity', [Entity, LivingEntity]],
  ['player', [Entity, LivingEntity, Player]],
  ['world', [World]],
  ['bossBar', [BossBar]],
]);

const lists = (names: string | undefined, name: string): boolean => names?.split(' ').includes(name) ?? false;

/**
 * Throws for each certain use of the blocking API. What it cannot see throws in the plugin, except a property whose name
 * is now a method's: that would be a function, and so always true. So any read of such a name gets a warning.
 */
export function refuseBlocking(bundles: readonly Bundle[], contributors: Contributors): string[] {
  const errors = new Set<string>();
  const warnings = new Set<string>();
  for (const outline of bundles.flatMap((bundle) => (bundle.importsLegacyApi && Outline.of(bundle)) || [])) {
    const tell = (node: AnyNode, severity: 'error' | 'warning', text: string): void => {
      const place = outline.placeOf(node);
      if (!place || !contributors.all.includes(contributors.ownerOf(place.file))) return;
      (severity === 'error' ? errors : warnings).add(describePlace(place, severity, text));
    };
    for (const use of findUses(outline, contributors)) {
      const name = blockingNameIn(use);
      if (name) tell(use.node, 'error', explainBlocking(name, use.fate === 'assigned'));
    }
    for (const node of outline.nodes) {
      const read = readIn(node, outline);
      if (!read || ![Entity, LivingEntity, Player].some(({ reused }) => lists(reused, read.name))) continue;
      if (isInApi(read.key, outline, contributors)) continue;
      const doubt = 'If this is a player or an entity, it is now a method, and so always true here.';
      tell(read.key, 'warning', `${doubt} ${explainBlocking(read.name)}`);
    }
  }
  if (errors.size > 0) throw new PackageError([...errors].join('\n'));
  return [...warnings];
}

function blockingNameIn({ path, fate }: Use): string | undefined {
  const [, owner = '', name = ''] = /^(?:(\w+|fs\.server|fs\.outer)\.)?(\w+)$/.exec(path) ?? [];
  // A player's name is known without asking.
  if (owner === 'globalThis' || path === 'player.name') return undefined;
  // Every function has a `call`.
  if (isBlockingFunction(name) && (name !== 'call' || owner === '')) return name;
  const isBlocking = ({ blocking, reused }: Differences): boolean =>
    lists(blocking, name) || (lists(reused, name) && fate !== 'called');
  return CLASSES_OF.get(owner)?.some(isBlocking) ? name : undefined;
}

/** A member that is taken, and not called. */
function readIn(node: AnyNode, outline: Outline): { name: string; key: AnyNode } | undefined {
  if (node.type !== 'MemberExpression') return undefined;
  const parent = outline.parentOf(node);
  if (parent?.type === 'CallExpression' && parent.callee === node) return undefined;
  return { name: keyOf(node) ?? '', key: node.property };
}

import type { AnyNode, Identifier, MemberExpression, Pattern, Property } from 'acorn';
import type { Contributors } from './contributors.ts';
import type { Outline } from './outline.ts';
import { GENERATED_SOURCE } from './source-map.ts';

/** A place where code outside the API gets hold of a global, or of something of the API's. */
export interface Use {
  /** The way to it, whatever the code calls it: `globalThis.fetch`, `fs.server.list`, `player.ping`. */
  readonly path: string;
  /** The last name of that way, in the bundle. */
  readonly node: AnyNode;
  /** `passed` is all else: the value goes where it is not followed. */
  readonly fate: 'called' | 'assigned' | 'tested' | 'followed' | 'passed';
}

/** Ways that lead to the same thing. `()` is a call's result, `[]` an element, and `=>` what a handler is given. */
const SHORTCUTS: readonly (readonly [RegExp, string])[] = [
  [/^Yeow\.|^globalThis\.(?=globalThis$)/, ''],
  [/^(Player(\(\)|\.get\(\)|\.getAll\(\)\[\])|eventOn=>\.player|registerCommand=>\.sender)$/, 'player'],
  [/^World(\(\)|\.get\(\)|\.getAll\(\)\[\])$/, 'world'],
  [/^Entity(\.get)?\(\)$/, 'entity'],
  [/^LivingEntity(\.get)?\(\)$/, 'livingEntity'],
  [/^(player\.inventory|Inventory\.(create|ofPlayer|ofBlock)\(\))$/, 'inventory'],
  [/^BossBar\.create\(\)$/, 'bossBar'],
];

/**
 * Follows each global and each export of the API through members, constants and destructuring. It reads the bundle, so
 * what tree shaking removed is not there, and it goes by scopes, so neither text nor a namesake is taken for a use.
 */
export function findUses(outline: Outline, contributors: Contributors): Use[] {
  const uses: Use[] = [];

  function follow(value: AnyNode, way: string, node?: AnyNode): void {
    const path = shorten(way);
    const fate = step(value, path);
    if (node) uses.push({ path, node, fate });
  }

  function step(value: AnyNode, path: string): Use['fate'] {
    const parent = outline.parentOf(value);
    switch (parent?.type) {
      case 'AwaitExpression':
      case 'ChainExpression':
        return step(parent, path);
      case 'UnaryExpression':
        return parent.operator === 'typeof' ? 'tested' : 'passed';
      case 'AssignmentExpression':
        return parent.left === value ? 'assigned' : 'passed';
      case 'MemberExpression': {
        const key = parent.object === value && keyOf(parent);
        if (!key) return 'passed';
        follow(parent, `${path}.${key}`, parent.property);
        return 'followed';
      }
      case 'CallExpression':
      case 'NewExpression':
        if (parent.callee !== value) return 'passed';
        for (const parameter of parent.arguments.flatMap(handlerParameters)) bind(parameter, `${path}=>`);
        follow(parent, `${path}()`);
        return 'called';
      case 'VariableDeclarator':
        bind(parent.id, path);
        return 'followed';
      case 'ForOfStatement':
        if (parent.left.type !== 'VariableDeclaration') return 'passed';
        for (const { id } of parent.left.declarations) bind(id, `${path}[]`);
        return 'followed';
      default:
        return 'passed';
    }
  }

  function bind(pattern: Pattern, way: string): void {
    for (const read of outline.readsOf(pattern)) follow(read, way);
    if (pattern.type !== 'ObjectPattern') return;
    for (const property of pattern.properties) {
      const key = property.type === 'Property' && keyOf(property);
      if (!key) continue;
      const path = shorten(`${shorten(way)}.${key}`);
      uses.push({ path, node: property.key, fate: 'followed' });
      bind(property.value, path);
    }
  }

  const start = (reference: { identifier: unknown }, path: string): void => {
    const node = reference.identifier as Identifier;
    if (!isInApi(node, outline, contributors)) follow(node, path, node);
  };

  const { through, childScopes } = outline.globalScope;
  for (const reference of through) start(reference, `globalThis.${reference.identifier.name}`);
  // The bundle is one function, which declares what every module does.
  for (const { name, identifiers, references } of childScopes.flatMap(({ variables }) => variables)) {
    const declared = identifiers[0] as Identifier | undefined;
    if (!declared || !isInApi(declared, outline, contributors)) continue;
    for (const reference of references) start(reference, outline.originOf(declared)?.name ?? name);
  }
  return uses.sort((a, b) => a.node.start - b.node.start);
}

export function isInApi(node: AnyNode, outline: Outline, contributors: Contributors): boolean {
  const file = outline.originOf(node)?.file;
  return file === GENERATED_SOURCE || (!!file && contributors.ownerOf(file).sourcePrefix === '@yeow/api/');
}

function shorten(way: string): string {
  return SHORTCUTS.reduce((path, [pattern, shorter]) => path.replace(pattern, shorter), way);
}

/** None if it is worked out as the code runs. */
export function keyOf(node: MemberExpression | Pick<Property, 'type' | 'key' | 'computed'>): string | undefined {
  const key = node.type === 'MemberExpression' ? node.property : node.key;
  if (key.type === 'Literal') return String(key.value);
  return key.type === 'Identifier' && !node.computed ? key.name : undefined;
}

/** The first parameter of an argument that is a function, or of its `executor`. */
function handlerParameters(argument: AnyNode): Pattern[] {
  if (argument.type === 'ArrowFunctionExpression' || argument.type === 'FunctionExpression') {
    return argument.params.slice(0, 1);
  }
  if (argument.type !== 'ObjectExpression') return [];
  return argument.properties.flatMap((property) =>
    property.type === 'Property' && keyOf(property) === 'executor' ? handlerParameters(property.value) : [],
  );
}

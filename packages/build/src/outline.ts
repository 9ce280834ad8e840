import { SourceMap as Positions } from 'node:module';
import { type AnyNode, type Identifier, type Pattern, type Program, parse } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { analyze, type GlobalScope, type Variable } from 'eslint-scope';
import type { Bundle } from './bundle.ts';
import type { Place } from './place.ts';
import { readSource } from './source-map.ts';

/** A bundle's syntax: what encloses each node, what each name refers to, and which source it came from. */
export class Outline {
  readonly globalScope: GlobalScope;
  readonly #parents = new Map<AnyNode, AnyNode | undefined>();
  readonly #variables = new Map<unknown, Variable>();
  readonly #positions: Positions;

  /** None if the bundle has syntax that the parser does not know yet. */
  static of({ code, map }: Bundle): Outline | undefined {
    let program: Program;
    try {
      program = parse(code, { ecmaVersion: 'latest', locations: true, ranges: true });
    } catch {
      return undefined;
    }
    return new Outline(program, new Positions({ ...map, file: '', sourceRoot: '', sourcesContent: [] }));
  }

  private constructor(program: Program, positions: Positions) {
    this.#positions = positions;
    fullAncestor(program, (node, _, ancestors) => this.#parents.set(node as AnyNode, ancestors.at(-2) as AnyNode));
    // The two libraries have their own declarations of the one tree format. A direct `eval` is taken to declare nothing.
    const { scopes, globalScope } = analyze(program as never, { ecmaVersion: 2026, optimistic: true });
    this.globalScope = globalScope as GlobalScope;
    for (const variable of scopes.flatMap(({ variables }) => variables)) {
      for (const identifier of variable.identifiers) this.#variables.set(identifier, variable);
    }
  }

  get nodes(): Iterable<AnyNode> {
    return this.#parents.keys();
  }

  parentOf(node: AnyNode): AnyNode | undefined {
    return this.#parents.get(node);
  }

  /** Where the variable that a pattern declares is read. Nowhere, if it may come to hold another value. */
  readsOf(declared: Pattern): Identifier[] {
    const references = this.#variables.get(declared)?.references ?? [];
    if (references.some((reference) => reference.isWrite() && reference.identifier !== (declared as unknown)))
      return [];
    return references.filter((reference) => reference.isRead()).map(({ identifier }) => identifier as Identifier);
  }

  /** The source of a node, with the name that it has there if the bundler renamed it. None for the bundler's own code. */
  originOf({ loc }: AnyNode): { file: string; line: number; column: number; name?: string } | undefined {
    const { line = 0, column = 0 } = loc?.start ?? {};
    const found = this.#positions.findEntry(line - 1, column);
    if (!('originalSource' in found) || found.generatedLine !== line - 1) return undefined;
    const { name } = found as { name?: string };
    return { file: found.originalSource, line: found.originalLine + 1, column: found.originalColumn + 1, name };
  }

  placeOf(node: AnyNode): Place | undefined {
    const origin = this.originOf(node);
    if (!origin) return undefined;
    const source = readSource(origin.file) ?? '';
    const lineText = source.split(/\r\n|[\r\n\u2028\u2029]/, origin.line)[origin.line - 1] ?? '';
    const [word = ''] = /^[\w$]*/.exec(lineText.slice(origin.column - 1)) ?? [];
    return { ...origin, length: word.length, lineText };
  }
}

import type { Facade, Member } from '../describe/facade.ts';
import type { Exports } from '../describe/module.ts';
import type { Node } from '../describe/types.ts';
import { type Survey, surveyOf } from './survey.ts';
import { wrap } from './wrap.ts';

/** The classes of `beforeEvents` and `afterEvents`. */
const SIGNAL_GROUP = /^(\w+)(Before|After)Events$/;

const code = (text: string): string => `\`${text}\``;
const namesOf = (all: readonly { readonly name: string }[]): string[] => all.map(({ name }) => name);
const listed = (names: readonly string[]): string => names.toSorted().map(code).join(', ');
const paragraph = (text: string): string => wrap(text).join('\n');

function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const widths = head.map((_, column) => Math.max(...[head, ...rows].map((row) => row[column]?.length ?? 0)));
  const line = (row: readonly string[]) =>
    `| ${widths.map((width, at) => (row[at] ?? '').padEnd(width)).join(' | ')} |`;
  return [head, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}

function bullets(lists: Readonly<Record<string, readonly string[]>>): string[] {
  const filled = Object.entries(lists).filter(([, names]) => names.length > 0);
  const lines = filled.flatMap(([label, names]) => wrap(`- ${label}: ${listed(names)}`, undefined, '  '));
  return lines.length === 0 ? [] : [lines.join('\n')];
}

function classSection({ name, doc, extends: parent, create, members, statics = {}, lacks }: Facade): string[] {
  const all = [
    ...Object.entries(members),
    ...Object.entries(statics).map(([key, one]) => [`${name}.${key}`, one] as const),
  ];
  const those = (changesWorld: boolean): string[] =>
    all.filter(([, member]) => Boolean(member.changesWorld) === changesWorld).map(([key]) => key);
  return [
    `### ${name}`,
    paragraph(parent ? `${doc} It extends ${code(parent.name)}.` : doc),
    ...bullets({
      Supported: [...(create && all.length > 0 ? ['new'] : []), ...those(false)],
      Restricted: those(true),
      Lacking: lacks,
    }),
  ];
}

/** Follows a group's property to the signal's class, and its `subscribe` to the event's. */
function classesOf(facades: readonly Facade[], signal: Member): { signal: Facade; event: Facade } {
  const classOf = (type: Node | undefined): Facade => {
    const found = facades.find(({ name }) => type?.kind === 'facade' && name === type.name);
    if (!found) throw new Error(`The signal "${signal.doc}" does not lead to the class of its event.`);
    return found;
  };
  const own = classOf(signal.kind === 'property' ? signal.type : undefined);
  const { subscribe } = own.members;
  const handler = subscribe?.kind === 'method' ? subscribe.params.callback : undefined;
  return { signal: own, event: classOf(handler?.kind === 'callback' ? handler.params.event : undefined) };
}

function signalSection(facades: readonly Facade[], { name, doc, members, lacks }: Facade): string[] {
  const [, owner = '', stage = ''] = SIGNAL_GROUP.exec(name) ?? [];
  const rows = Object.entries(members).map(([signal, member]) => {
    const { event } = classesOf(facades, member);
    const fields = Object.entries(event.members).map(([field, one]) =>
      'set' in one && one.set ? `**${field}**` : field,
    );
    return [code(signal), fields.join(', '), event.lacks.join(', ')];
  });
  return [
    `### ${owner.toLowerCase()}.${stage.toLowerCase()}Events`,
    paragraph(doc),
    table(['Signal', 'Fields', 'Lacking'], rows.toSorted()),
    ...bullets({ 'Lacking signals': lacks }),
  ];
}

function moduleSections(name: string, { facades, enums, records, errors, constants }: Survey): string[] {
  const groups = facades.filter(({ name }) => SIGNAL_GROUP.test(name));
  const ofSignals = new Set([
    ...groups,
    ...groups.flatMap(({ members }) => Object.values(members).flatMap((one) => Object.values(classesOf(facades, one)))),
  ]);
  const classes = facades.filter((facade) => !ofSignals.has(facade)).sort((a, b) => (a.name < b.name ? -1 : 1));
  const partial = records.filter(({ lacks }) => lacks.length > 0);
  return [
    `## ${name}`,
    ...bullets({ Constants: Object.keys(constants), Enums: namesOf(enums), Errors: namesOf(errors) }),
    ...groups.flatMap((group) => signalSection(facades, group)),
    ...classes.flatMap(classSection),
    ...(partial.length > 0 ? ['### Lacking options'] : []),
    ...bullets(Object.fromEntries(partial.map(({ name, lacks }) => [name, lacks]))),
  ];
}

/** The Markdown of what is supported of Bedrock's modules, as blocks. */
export function supportSections(modules: Readonly<Record<string, readonly Exports[]>>): string[] {
  return Object.entries(modules)
    .filter(([name]) => name.startsWith('@minecraft/'))
    .flatMap(([name, features]) => moduleSections(name, surveyOf(features)));
}

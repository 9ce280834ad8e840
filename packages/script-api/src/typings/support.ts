import type { Facade, Member } from '../describe/facade.ts';
import type { Exports } from '../describe/module.ts';
import type { Node } from '../describe/types.ts';
import { type Survey, surveyOf } from './survey.ts';
import { LINE_WIDTH, wrap } from './wrap.ts';

/** The classes of `beforeEvents` and `afterEvents`. */
const SIGNAL_GROUP = /^(\w+)(Before|After)Events$/;

const code = (text: string): string => `\`${text}\``;
const namesOf = (all: readonly { readonly name: string }[]): string[] => all.map(({ name }) => name);
const listed = (names: readonly string[]): string => names.toSorted().map(code).join(', ');
const bullet = (text: string): string => wrap(`- ${text}`, LINE_WIDTH, '  ').join('\n');
const paragraph = (text: string): string => wrap(text).join('\n');

function bullets(lists: Readonly<Record<string, readonly string[]>>): string[] {
  const filled = Object.entries(lists).filter(([, names]) => names.length > 0);
  const lines = filled.map(([label, names]) => bullet(`${label}: ${listed(names)}`));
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

function signalSection(facades: readonly Facade[], { name, members, lacks }: Facade): string[] {
  const [, owner = '', stage = ''] = SIGNAL_GROUP.exec(name) ?? [];
  const signals = Object.entries(members).map(([signal, member]) => {
    const { event } = classesOf(facades, member);
    const fields = Object.entries(event.members).map(([field, one]) =>
      'set' in one && one.set ? `**${field}**` : field,
    );
    const lacking = event.lacks.length > 0 ? ` (lacking ${event.lacks.join(', ')})` : '';
    return bullet(`${code(signal)}: ${fields.join(', ') || 'no fields'}${lacking}`);
  });
  return [
    `### ${owner.toLowerCase()}.${stage.toLowerCase()}Events`,
    [...signals.sort(), ...bullets({ Lacking: lacks })].join('\n'),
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

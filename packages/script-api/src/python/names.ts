/** How the description's names are spelled in Python. */
import type { Fields } from '../describe/types.ts';
import type { Survey } from '../typings/survey.ts';

/** Those of Python's keywords that could name a member, a parameter or a field. */
const KEYWORDS = new Set(['and', 'as', 'class', 'from', 'global', 'import', 'in', 'is', 'not', 'or', 'pass', 'with']);

const words = (name: string): string => name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, '_');

export function snakeCase(name: string): string {
  const spelled = words(name).toLowerCase();
  return KEYWORDS.has(spelled) ? `${spelled}_` : spelled;
}

/** For an enum's member, or a constant that is no object. */
export const upperCase = (name: string): string => words(name).toUpperCase();

/** Gives a function that spells the API's names in a message as Python has them. Quoted text is left alone. */
export function makeRespell({ facades, records }: Survey): (text: string) => string {
  const names = new Set<string>();
  const add = (named: Fields | object): void => {
    for (const name in named) names.add(name);
  };
  for (const { create, members, statics, lacks } of facades) {
    const all = { ...members, ...statics };
    add(all);
    for (const member of [create, ...Object.values(all)]) if (member?.kind === 'method') add(member.params);
    for (const name of lacks) names.add(name);
  }
  for (const { fields, lacks } of records) for (const name of [...Object.keys(fields()), ...lacks]) names.add(name);
  return (text) => text.replace(/"[^"]*"|\b[a-z]+[A-Z]\w*/g, (word) => (names.has(word) ? snakeCase(word) : word));
}

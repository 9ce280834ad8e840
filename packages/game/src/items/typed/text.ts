import { elementsOf, type Tag } from '@yeow/storage';
import { quoted } from '../../commands/syntax/reader.ts';
import { textFromTag, textToTag } from '../../text/index.ts';
import { Misfit, refuse, type Shape } from './shapes.ts';

/** Whatever would be lost on the way to a client is refused. */
function check(value: Tag, path: string): void {
  if (value.type === 'string') return;
  if (value.type === 'list' && value.value.value.length > 0) {
    for (const [at, part] of elementsOf(value.value).entries()) check(part, `${path}[${at}]`);
    return;
  }
  if (value.type !== 'compound') refuse(path, 'text, such as "Wand" or {text:"Wand",color:"gold"}');
  const { type: _, extra, with: args, ...own } = value.value;
  const kept = textToTag(textFromTag({ type: 'compound', value: own })).value;
  const lost = Object.keys(own).find((name) => !kept[name]);
  if (lost !== undefined) throw new Misfit(`${path} has a ${quoted(lost)} that is invalid or not supported`);
  if (kept.text && !own.text) throw new Misfit(`${path} needs "text", "translate" or "keybind"`);
  if (extra) check(extra.type === 'list' ? extra : refuse(`${path}.extra`, 'a list [...]'), `${path}.extra`);
  for (const arg of args?.type === 'list' ? elementsOf(args.value) : []) {
    if (typeof arg.value !== 'number') check(arg, `${path}.with`);
  }
}

export const text: Shape = (value, path) => {
  check(value, path);
  return value.type === 'string' ? value : textToTag(textFromTag(value));
};

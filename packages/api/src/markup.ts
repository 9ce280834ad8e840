import type { Message } from '@yeow/catalogue';

/** Marks the place of a value while a template is read. Neither a template nor a value keeps one of its own. */
const HOLE = '§';

const TAG_NAME =
  /#[\da-f]{6}|(?:dark_)?(?:blue|green|aqua|red|gr[ae]y)|(?:dark|light)_purple|black|gold|yellow|white|colou?r|c|bold|b|italic|i|em|underlined|u|strikethrough|st|obfuscated|obf|reset|newline|br|click|hover|gradient|transition|rainbow|(?:lang|tr|translate)(?:_or)?|key|insert|font|shadow|selector|sel|score|nbt|data/;

/** One argument with its colon. The colon of a URL's `://` does not start another. */
const ARGUMENT =
  /:(?!\/\/)(?:'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|(?!['"])(?:[^:<>]|:(?=\/\/))*?(?=:(?!\/\/)|\/?>|$))/gs;

/** An escape, a whole tag (its name, then its arguments), or a character that could become part of either. */
function tokens(): RegExp {
  return new RegExp(String.raw`\\[<\\]|<(/?!?(?:${TAG_NAME.source}))((?:${ARGUMENT.source})*)/?>|[<\\${HOLE}]`, 'gis');
}

/**
 * Builds MiniMessage in which the interpolated values stay text, so that a player cannot slip a colour or a click
 * action into it. That holds inside a tag's arguments too. A value loses any `§`.
 *
 * The result is a plain string: join two with `+`, since one inside another would be shown as text.
 *
 * @throws If the template has a `§`, or a value stands where it would choose what a tag does.
 * @example
 * await player.sendMessage(mm`<green>Hi ${name}! <click:run_command:'/tp ${name}'>Visit</click>`);
 */
export function mm(template: TemplateStringsArray, ...values: unknown[]): string {
  if (!Array.isArray(template)) throw new TypeError('mm is a template tag. Write mm`...`, without parentheses.');
  const pieces = template.map((piece, index) => piece ?? template.raw[index]);
  if (pieces.some((piece) => piece.includes(HOLE))) {
    throw new Error('mm: a § code would switch MiniMessage off for the whole message. Use a tag, such as <red>.');
  }
  let next = 0;
  return fill(pieces.join(HOLE), () => String(values[next++]).replaceAll(HOLE, ''));
}

/** Every `<` and `\` outside a whole tag comes out escaped, so that a value has nothing unfinished to finish. */
function fill(markup: string, nextValue: () => string): string {
  return markup.replace(tokens(), (token: string, name: string | undefined, args: string) => {
    if (name === undefined) return token.length === 2 ? token : escapeText(token === HOLE ? nextValue() : token);
    const end = token.slice(1 + name.length + args.length);
    return `<${name}${fillArguments(name, args.match(ARGUMENT) ?? [], nextValue)}${end}`;
  });
}

function fillArguments(name: string, args: readonly string[], nextValue: () => string): string {
  const contents = args.map((arg) => unquote(arg.slice(1)));
  const filled = contents.map((content, index) => {
    if (!content.includes(HOLE)) return /['"\\]/.test(content) ? `:${quote(content)}` : args[index];
    const role = roleOf(name.toLowerCase().replace('/', ''), contents[0]?.toLowerCase(), index);
    if (role === 'action') {
      throw new Error(`mm: a value cannot be argument ${index + 1} of <${name}>. Write that part in the template.`);
    }
    if (role === 'markup') return `:${quote(fill(content, nextValue))}`;
    const text = content.replaceAll(HOLE, nextValue);
    if (role === 'word' && !/^[\w#.!:/-]*$/.test(text)) {
      throw new Error(`mm: <${name}> takes a colour, a number or a key, not ${JSON.stringify(text)}.`);
    }
    return `:${quote(text)}`;
  });
  return filled.join('');
}

/** How the parser uses an argument: as markup again, as free text, as a word to look up, or to pick an action. */
function roleOf(name: string, first: string | undefined, index: number): 'markup' | 'text' | 'word' | 'action' {
  if (name === 'click') return index === 0 ? 'action' : 'text';
  if (name === 'insert') return 'text';
  if (name === 'hover') {
    if (index === 0) return 'action';
    return first === 'show_text' || (first === 'show_entity' && index === 3) ? 'markup' : 'word';
  }
  if (/^(lang|tr|translate)(_or)?$/.test(name)) {
    if (index === 0) return 'word';
    return index === 1 && name.endsWith('_or') ? 'text' : 'markup';
  }
  return /^(selector|sel|nbt|data)$/.test(name) ? 'action' : 'word';
}

function escapeText(text: string): string {
  return text.replace(/[<\\]/g, '\\$&');
}

function quote(content: string): string {
  return `'${content.replace(/['\\]/g, '\\$&')}'`;
}

function unquote(argument: string): string {
  if (argument.startsWith("'")) return argument.slice(1, -1).replace(/\\(['\\])/g, '$1');
  if (argument.startsWith('"')) return argument.slice(1, -1).replace(/\\(["\\])/g, '$1');
  return argument;
}

/** A message without its formatting, for the console. A translatable one shows its `text`, or else its key. */
export function plainText(message: Message): string {
  const text = typeof message === 'string' ? message : (message?.text ?? message?.key ?? '');
  const withoutCodes = text.replace(/§[\da-fk-orx]/gi, '');
  if (withoutCodes !== text) return withoutCodes;
  return text.replace(tokens(), (token: string, name: string | undefined) => {
    if (name === undefined) return token.slice(-1);
    return /^(newline|br)$/i.test(name) ? '\n' : '';
  });
}

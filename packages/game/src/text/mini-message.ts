import { type Component, type Content, join, type Style } from './component.ts';
import { OpenTags } from './open-tags.ts';
import type { Ramp } from './ramps.ts';
import { type Effect, readTag } from './tags.ts';
import { type TagToken, tokenize } from './tokens.ts';

/** MiniMessage in an argument in an argument...: what lies deeper than this is plain text. */
const MAX_ARGUMENT_DEPTH = 8;

/** Groups nest this deep. Further ones are repeated on each span they cover, which looks the same. */
const MAX_GROUP_DEPTH = 4;

/** The text under a gradient or rainbow, in code points from the start of the message. */
interface Stretch {
  readonly ramp: Ramp;
  readonly start: number;
  /** Grows until the tag closes. */
  end: number;
  readonly outer: Stretch | undefined;
}

interface Group {
  readonly style: Style;
  readonly depth: number;
  readonly members: (Group | Span)[];
}

/** The sum of the open tags. Styles go on the spans, so that the tree stays shallow however many are open. */
interface Scope {
  readonly group: Group;
  readonly style: Style;
  /** The innermost one, though a colour in `style` takes its place. */
  readonly stretch?: Stretch;
}

interface Span {
  content: Content;
  readonly scope: Scope;
  readonly start: number;
}

export function parseMiniMessage(source: string, argumentDepth = 0): Component {
  if (argumentDepth > MAX_ARGUMENT_DEPTH) return { text: source };
  const parseArgument = (argument: string): Component => parseMiniMessage(argument, argumentDepth + 1);
  const draft = new Draft();
  for (const token of tokenize(source)) {
    if (token.kind === 'text') {
      draft.write({ text: token.text });
    } else if (token.kind === 'close') {
      if (token.name !== 'reset' && !draft.tags.close(token)) draft.write({ text: token.text });
    } else {
      const effect = readTag(token.name, token.args, parseArgument);
      if (effect) draft.apply(token, effect);
      else draft.write({ text: token.text });
    }
  }
  return draft.finish();
}

/** A message being read. Colouring waits for the end, since a ramp needs to know how long its text is. */
class Draft {
  readonly tags = new OpenTags<Scope>();
  readonly #root: Scope = { group: { style: {}, depth: 0, members: [] }, style: {} };
  readonly #stretches: Stretch[] = [];
  #position = 0;

  get #scope(): Scope {
    return this.tags.innermost ?? this.#root;
  }

  write(content: Content): void {
    const scope = this.#scope;
    const last = scope.group.members.at(-1);
    if (last && 'scope' in last && last.scope === scope && 'text' in last.content && 'text' in content) {
      last.content = { text: last.content.text + content.text };
    } else {
      scope.group.members.push({ content, scope, start: this.#position });
    }
    this.#position += 'text' in content ? [...content.text].length : 1;
    if (scope.stretch) scope.stretch.end = this.#position;
  }

  apply(tag: TagToken, effect: Effect): void {
    if (effect.kind === 'reset') this.tags.closeAll();
    else if (effect.kind === 'newline') this.write({ text: '\n' });
    else {
      if (effect.kind === 'content') this.write(effect.content);
      if (tag.kind === 'open') this.tags.open(tag, this.#enter(effect));
    }
  }

  finish(): Component {
    for (const { outer, end } of this.#stretches.toReversed()) {
      if (outer) outer.end = Math.max(outer.end, end);
    }
    return join(render(this.#root.group));
  }

  #enter(effect: Effect): Scope {
    const scope = this.#scope;
    if (effect.kind === 'ramp') {
      const stretch = { ramp: effect.ramp, start: this.#position, end: this.#position, outer: scope.stretch };
      this.#stretches.push(stretch);
      const { color: _replaced, ...style } = scope.style;
      return { ...scope, style, stretch };
    }
    if (effect.kind === 'group' && scope.group.depth < MAX_GROUP_DEPTH) {
      const group = { style: effect.style, depth: scope.group.depth + 1, members: [] };
      scope.group.members.push(group);
      return { ...scope, group };
    }
    return 'style' in effect ? { ...scope, style: { ...scope.style, ...effect.style } } : scope;
  }
}

function render(group: Group): Component[] {
  return group.members.flatMap((member) => {
    if ('scope' in member) return renderSpan(member);
    const parts = render(member);
    return parts.length > 0 ? { ...member.style, ...join(parts) } : [];
  });
}

function renderSpan({ content, scope: { style, stretch }, start }: Span): Component {
  if (!stretch || style.color) return { ...content, ...style };
  const pieces = 'text' in content ? Array.from(content.text, (text) => ({ text })) : [content];
  const length = stretch.end - stretch.start;
  const colored = pieces.map((piece, at) => ({ ...piece, color: stretch.ramp(start - stretch.start + at, length) }));
  return { ...style, ...join(colored) };
}

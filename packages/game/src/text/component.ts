import type { Color } from './color.ts';

export const DECORATIONS = ['obfuscated', 'bold', 'strikethrough', 'underlined', 'italic'] as const;
export type Decoration = (typeof DECORATIONS)[number];

export const CLICK_ACTIONS = [
  'run_command',
  'suggest_command',
  'open_url',
  'copy_to_clipboard',
  'change_page',
] as const;

export interface Click {
  readonly action: (typeof CLICK_ACTIONS)[number];
  readonly value: string;
}

export type Hover =
  | { readonly action: 'show_text'; readonly text: Component }
  | { readonly action: 'show_item'; readonly item: string; readonly count: number }
  | { readonly action: 'show_entity'; readonly type: string; readonly uuid: string; readonly name?: Component };

/** What a component leaves out, it inherits from its parent. */
export interface Style extends Readonly<Partial<Record<Decoration, boolean>>> {
  readonly color?: Color;
  /** 0xAARRGGBB. Zero turns the shadow off. */
  readonly shadow?: number;
  readonly font?: string;
  /** What a shift-click types into the chat box. */
  readonly insertion?: string;
  readonly click?: Click;
  readonly hover?: Hover;
}

export interface Translation {
  readonly translate: string;
  readonly fallback?: string;
  readonly with?: readonly Component[];
}

export interface NbtQuery {
  readonly source: 'block' | 'entity' | 'storage';
  readonly id: string;
  readonly path: string;
  readonly interpret: boolean;
}

export type Content =
  | { readonly text: string }
  | Translation
  | { readonly keybind: string }
  | { readonly selector: string; readonly separator?: Component }
  | { readonly score: { readonly name: string; readonly objective: string } }
  | { readonly nbt: NbtQuery; readonly separator?: Component };

/** Formatted text, free of any protocol version: its content is shown first, then each of `extra`. */
export type Component = Content & Style & { readonly extra?: readonly Component[] };

/** The parts one after another, none inheriting from its neighbour. */
export function join(parts: readonly Component[]): Component {
  return parts.length > 1 ? { text: '', extra: parts } : (parts[0] ?? { text: '' });
}

import { longOf, tag } from '../nbt/index.ts';

export const clamp = (value: number, min: number, max: number) => Math.min(max, Math.max(min, value));

export const flagTag = (value: boolean) => tag('byte', value ? 1 : 0);

export const intTag = (value: number) => tag('int', clamp(Math.round(value), -(2 ** 31), 2 ** 31 - 1));

export const longTag = (value: number) => tag('long', longOf(BigInt(Math.round(value))));

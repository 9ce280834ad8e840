import { type Dialect, JAVASCRIPT } from '../javascript/dialect.ts';
import { isCoordinates } from './operations.ts';

/** Stands for a function or a generator of Python's, which keeps it under this id. */
export interface Loan {
  readonly loan: number;
  readonly code?: string;
}

const LITERALS = new Map<unknown, string>([
  [undefined, 'None'],
  [null, 'None'],
  [Number.NaN, 'nan'],
  [Number.POSITIVE_INFINITY, 'inf'],
  [Number.NEGATIVE_INFINITY, '-inf'],
  [true, 'True'],
  [false, 'False'],
]);

export const PYTHON: Dialect = {
  forms: { ...JAVASCRIPT.forms, string: 'a str', boolean: 'True or False', list: 'a list', map: 'a dict' },
  formOf(record) {
    if (!isCoordinates(record)) return `a dict (${record.name})`;
    return `a dict of ${Object.keys(record.fields()).join(', ')}`;
  },
  show(value) {
    if (typeof value === 'bigint') return 'an int of over 53 bits';
    if (typeof value === 'symbol') return `${value.description}`;
    if (typeof value !== 'object' || value === null) return LITERALS.get(value) ?? String(value);
    return 'a dict';
  },
  identityOf: (given) => (given as Loan).loan,
  codeOf: (given) => `${(given as Partial<Loan>).code}`,
};

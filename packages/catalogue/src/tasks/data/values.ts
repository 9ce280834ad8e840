import { int, limited, string, withDefault } from '../../shapes.ts';

export const storedValue = limited(string, { maxLength: 1024 * 1024 });

export const pageSize = withDefault(limited(int, { minimum: 1, maximum: 1000 }), 100);

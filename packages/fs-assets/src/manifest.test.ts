import { expect, test } from 'vitest';
import { PackageError, parseManifest } from './index.ts';

const parse = (json) => parseManifest(JSON.stringify(json), 'plugins/a.yeow.zip');

test('only the name is required, and build settings are left out', () => {
  expect(parse({ name: 'homes', permissions: ['http:*'], api: '1.21' })).toEqual({
    name: 'homes',
    version: '',
    author: '',
    computedPermissions: [],
    native: [],
  });
});

test.each(['a', 'My-Plugin_2', 'com.example.homes', 'yeow-tools', '家', 'console'])('%s is a good name', (name) => {
  expect(parse({ name }).name).toBe(name);
});

test.each(['', '.', '..', '../x', 'a/b', 'a\\b', 'a b', 'a:b', 'a.', '-a', 'a\n', 'x'.repeat(65), 7, null])(
  '%j is not a name',
  (name) => expect(() => parse({ name })).toThrow(/^plugins\/a.yeow.zip: yeow.json has a bad "name": .*Make it/),
);

test.each(['Yeow', 'yeow', 'YEOW', 'nul', 'COM1.x'])('%s is reserved', (name) => {
  expect(() => parse({ name })).toThrow('reserved');
});

test.each([
  ['{}', 'has no "name"'],
  ['[]', 'must hold an object'],
  ['null', 'must hold an object'],
  [' \n', 'the file is empty'],
  ['{\0"\0', 'not UTF-8'],
  ['{"name": "a", "version": 1.0}', 'bad "version": 1.'],
  ['{"name": "a", "computedPermissions": [1]}', 'bad "computedPermissions"'],
  ['{\n  "name": homes\n}', 'line 2, column 11'],
  ['{\r\n  "name": "a",\r\n}', 'a comma comes before the "}" at line 3, column 1'],
  ['// mine\n{}', 'JSON has no comments'],
  ['{"name": "a" "version": "1"}', 'unexpected "\\"" at line 1, column 14'],
  ['{\n  "name": "a"', 'line 2'],
])('%j is refused: %s', (text, message) => {
  expect(() => parseManifest(text, 'f')).toThrow(PackageError);
  expect(() => parseManifest(text, 'f')).toThrow(message);
});

test('a BOM and CRLF change nothing', () => {
  expect(parseManifest('\uFEFF{\r\n"name": "a"\r\n}\r\n', 'f')).toEqual(parse({ name: 'a' }));
});

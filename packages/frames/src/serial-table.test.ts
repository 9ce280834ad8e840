import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { SerialTable } from './serial-table.ts';

test('it behaves as a map, however long entries live', () =>
  fc.assert(
    fc.property(
      fc.constantFrom(1, 2 ** 32 - 3000),
      fc.array(fc.tuple(fc.nat(1500), fc.array(fc.nat(5000)))),
      (first, steps) => {
        const table = new SerialTable();
        const map = new Map();
        let next = first;
        for (const [adds, ages] of steps) {
          for (let i = 0; i < adds; i++, next++) {
            table.add(next, `v${next}`);
            map.set(next, `v${next}`);
          }
          for (const key of [...ages, ...ages].map((age) => next - age)) {
            expect(table.take(key)).toBe(map.get(key));
            map.delete(key);
          }
        }
        expect(table.size).toBe(map.size);
        expect(table.values().sort().join()).toBe([...map.values()].sort().join());
      },
    ),
    { seed: 1, numRuns: 40 },
  ));

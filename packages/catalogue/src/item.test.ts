import { expect, test } from 'vitest';
import { compileChecks } from './checks.ts';

test('an item is not refused for a missing type or for odd meta', () => {
  for (const meta of ['text', { lore: 5, color: [] }, null]) {
    const params = { uuid: 'a', item: { meta } };
    expect(compileChecks().params['player.setItemInMainHand'](params)).toBeUndefined();
    expect(params.item).toEqual({ type: 'minecraft:air', amount: 1, meta });
  }
});

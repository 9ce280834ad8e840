import { DisplaySlotId, ItemStack } from '@yeow/script-api';
import { at, failure, playerNamed, say } from './harness.js';

export function dynamicProperties() {
  const values = { no: false, zero: 0, half: -0.5, big: 2 ** 53 - 1, empty: '', home_base: at(1, 2.5, 3) };
  const holders = { world, player: playerNamed('Alex'), item: new ItemStack('iron_sword') };
  for (const [label, holder] of Object.entries(holders)) {
    holder.setDynamicProperties({ ...values, dropped: 1 });
    holder.setDynamicProperty('dropped');
    say(label, ...[...Object.keys(values), 'dropped'].map((id) => holder.getDynamicProperty(id)));
    const ids = holder.getDynamicPropertyIds().sort();
    holder.clearDynamicProperties();
    say('ids', ids, holder.getDynamicPropertyIds());
  }
}

export function textInProperties() {
  for (const [id, text] of [
    ['żółw', '日本語 é'],
    ['🐢', '👩‍🚀🎉'],
    ['$', '"\\\n\0'],
    ['camelCase', '{"$":"object"}'],
  ]) {
    world.setDynamicProperties({ [id]: text });
    say('text', world.getDynamicPropertyIds(), world.getDynamicProperty(id), world.getDynamicPropertyTotalByteCount());
    world.clearDynamicProperties();
  }
}

export function refusedProperties() {
  const refusal = (bad) => failure(() => world.setDynamicProperties({ good: 1, bad }));
  say(
    'refused',
    refusal('x'.repeat(32_768)),
    refusal(Number.NaN),
    refusal(Number.POSITIVE_INFINITY),
    refusal({ x: 1 }),
  );
  say('nothing set', world.getDynamicPropertyIds());
}

export function scoreboard() {
  const board = world.scoreboard;
  const alex = playerNamed('Alex');
  const coins = board.addObjective('coins', '§6Coins');
  say('new', coins.id, coins.displayName, coins.getScore(alex), board.getObjective('coins') === coins);
  coins.setScore(alex, 0);
  say('sums', coins.getScore(alex), coins.addScore(alex.scoreboardIdentity, 3), coins.addScore('Bank', -9));
  say(
    'scores',
    coins.getScores().map(({ participant, score }) => [participant.displayName, participant.type, score]),
  );
  const rich = world.getPlayers({ scoreOptions: [{ objective: 'coins', minScore: 3 }] });
  say(
    'query',
    rich.map(({ name }) => name),
  );
  board.setObjectiveAtDisplaySlot(DisplaySlotId.Sidebar, { objective: coins });
  say('shown', board.getObjectiveAtDisplaySlot('Sidebar').objective === coins, board.getObjectiveAtDisplaySlot('List'));
  say(
    'refused',
    failure(() => board.addObjective('coins')),
    failure(() => coins.addScore(alex, 2 ** 31)),
  );
  say(
    'removed',
    board.removeObjective(coins),
    coins.isValid,
    failure(() => coins.getScore(alex)),
  );
}

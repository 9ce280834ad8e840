import { expect, test } from 'vitest';
import { scoreboardAfter } from '../../../game/src/displays/client.testkit.ts';
import { startStage } from './stage.testkit.ts';

test('clients and plugins see what a script puts on the board, and it outlives the script', async () => {
  const { join, load, unload, tick, task } = await startStage();
  const alex = join('Alex');
  await load(
    'kills',
    `const objective = world.scoreboard.addObjective('kills', '<red>Kills');
     objective.setScore(world.getAllPlayers()[0], 2);
     objective.addScore('§7Total', 5);
     for (const slot of ['Sidebar', 'List']) world.scoreboard.setObjectiveAtDisplaySlot(slot, { objective });`,
  );
  await unload('kills');
  await tick(2);
  const shown = { title: '<red>Kills', scores: { Alex: 2, '§7Total': 5 } };
  expect(scoreboardAfter(alex.updates).slots).toEqual({ SIDEBAR: shown, PLAYER_LIST: shown });
  expect(task('scoreboard.getScore', { objective: 'kills', entry: 'Alex' })).toBe(2);
});

test("objectives, participants and slots answer as Bedrock's do", async () => {
  const { join, run } = await startStage();
  join('Alex');
  const seen = await run(({ world }) => {
    const failure = (act) => {
      try {
        act();
      } catch (error) {
        return error.name;
      }
    };
    const { scoreboard } = world;
    const [alex] = world.getAllPlayers();
    const [coins, deaths] = [scoreboard.addObjective('coins', '§6Coins'), scoreboard.addObjective('deaths')];
    const unscored = [coins.getScore(alex), coins.hasParticipant(alex), alex.scoreboardIdentity];
    coins.setScore(alex, 0);
    const identity = alex.scoreboardIdentity;
    const sums = [
      coins.getScore(alex),
      coins.addScore(identity, 3),
      coins.addScore('Alex', -1),
      coins.addScore('Al', 9),
    ];
    deaths.setScore(alex, 1);
    const [, fake] = scoreboard.getParticipants();
    const show = (objective, sortOrder?) => scoreboard.setObjectiveAtDisplaySlot('Sidebar', { objective, sortOrder });
    return {
      unscored,
      sums,
      names: scoreboard.getObjectives().map(({ id, displayName }) => [id, displayName]),
      isSame: scoreboard.getObjective('coins') === coins,
      scores: coins.getScores().map(({ participant, score }) => [participant.displayName, participant.type, score]),
      participants: scoreboard.getParticipants().length,
      identities: [identity.getEntity() === alex, fake.getEntity(), identity.id === fake.id],
      isOneId: deaths.getParticipants()[0].id === identity.id,
      slots: [show(coins), show(deaths, 1).id, scoreboard.getObjectiveAtDisplaySlot('Sidebar').objective.id],
      cleared: [scoreboard.clearObjectiveAtDisplaySlot('Sidebar').id, scoreboard.getObjectiveAtDisplaySlot('Sidebar')],
      refused: [
        () => scoreboard.addObjective('coins', 'Other'),
        () => coins.addScore(alex, 2 ** 31),
        () => show(coins, 0),
        () => coins.setScore(undefined, 1),
      ].map(failure),
      left: [coins.removeParticipant('Al'), coins.removeParticipant('Al'), fake.isValid, identity.isValid],
      removed: [scoreboard.removeObjective(coins), scoreboard.removeObjective('coins'), coins.isValid],
      afterwards: [() => coins.setScore(alex, 1), () => coins.id, () => show(coins)].map(failure),
      absent: [scoreboard.getObjective('coins'), scoreboard.getObjective('')],
    };
  });
  expect(seen).toEqual({
    unscored: [null, false, null],
    sums: [0, 3, 2, 9],
    names: [
      ['coins', '§6Coins'],
      ['deaths', 'deaths'],
    ],
    isSame: true,
    scores: [
      ['Alex', 'Player', 2],
      ['Al', 'FakePlayer', 9],
    ],
    participants: 2,
    identities: [true, null, false],
    isOneId: true,
    slots: [null, 'coins', 'deaths'],
    cleared: ['deaths', null],
    refused: ['InvalidArgumentError', 'ArgumentOutOfBoundsError', 'NotSupportedError', 'TypeError'],
    left: [true, false, false, true],
    removed: [true, false, false],
    afterwards: Array(3).fill('InvalidStateError'),
    absent: [null, null],
  });
});

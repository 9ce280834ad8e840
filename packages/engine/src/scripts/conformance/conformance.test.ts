import { expect, test } from 'vitest';
import { playAll } from './playing.testkit.ts';

/** An act in which Alex chats. It gives what Alex and Sam then read. */
const chats =
  (...messages) =>
  ({ alex, sam }) => {
    for (const message of messages) alex.does.chat(message);
    return [alex.lines(), sam.lines()];
  };
const windowOf = (player) => player.got('windowOpened').at(-1).windowId;
const presses =
  (slot) =>
  ({ alex }) =>
    void alex.does.click({ windowId: windowOf(alex), slot, mode: 'pickUp', button: 0 });

function slotCounters({ counters, atStart }) {
  const { slots, slotOverflows } = counters();
  return { slots, slotOverflows: slotOverflows - atStart.slotOverflows };
}

/**
 * Every case of `javascript/` and `python/`, with the one log that both must give. `@n` is the tick, counted from the
 * case's start. Each `act()` in a script runs the next of `acts`. A script may print 500 lines in a burst, which
 * is the room that these logs have.
 */
const cases = {
  'scheduling: phase order': {
    acts: [({ alex }) => void alex.does.chat('go')],
    log: [
      'job step 1 @1',
      'continuation @1',
      'task 1 @1',
      'continuation of task 1 @1',
      'task 2 @1',
      'event @1',
      'job step 2 @1',
    ],
  },
  'scheduling: delays': {
    log: [
      'run @0',
      'timeout 0 from a task @0',
      'timeout 1 @1',
      'run from a task @1',
      'waited 2 @2',
      'timeout 2, first @2',
      'timeout 2, second @2',
    ],
  },
  'scheduling: intervals': {
    log: ['every tick @1', 'every 2 @2', 'every tick @2', 'every tick @3', 'every 2 @4'],
  },
  'scheduling: clearing tasks': { log: ['first @0', 'third @0'] },
  'scheduling: clearing jobs': {
    log: ['self 0', 'killer 0', 'victim 0', 'self 1', 'killer 1', 'killer 2', 'killer 3', 'killer 4'],
  },
  'scheduling: detached work': { log: ['began @1', 'began @2', 'cleared @3', 'went on @4', 'went on @5'] },
  'scheduling: gathering': {
    log: ['waited 1 @1', 'waited 2 @2', 'waited 3 @3', 'results [3,1,2]', 'all @3', 'TypeError @4', 'waited 2 @5'],
  },
  'scheduling: async handlers': {
    log: ['began a @0', 'plain a @0', 'began b @0', 'plain b @0', 'unsubscribed @1', 'ended a @1', 'ended b @1'],
  },

  'events: before handlers': {
    acts: [chats('darn', 'spam', 'psst')],
    log: [
      'first "Alex","darn",false',
      'second "d**n",false',
      'first "Alex","spam",false',
      'second "spam",true',
      'first "Alex","psst",false',
      'second "psst",true',
      'after "d**n",["Alex","Sam"]',
      'after "psst",["Alex"]',
      '> [["<Alex> d**n","<Alex> psst"],["<Alex> d**n"]]',
    ],
  },
  'events: restricted execution': {
    acts: [
      ({ alex, blockAt }) => {
        alex.dig(2, -60, 0);
        alex.dig(1, -61, 1);
        return [blockAt(2, -60, 0), alex.lines()];
      },
    ],
    log: [
      'refused "RestrictedExecutionError","RestrictedExecutionError"',
      'allowed null,"minecraft:gold_block"',
      'broke "minecraft:grass_block"',
      '> ["gold_block",["Not that one"]]',
      'deferred "minecraft:glass"',
    ],
  },
  'events: setting after an await': {
    acts: [chats('hello')],
    log: ['set late', 'after "early"', '> [["<Alex> early"],["<Alex> early"]]'],
  },
  'events: after event groups': {
    acts: [
      ({ alex }) => {
        alex.does.chat('a');
        alex.does.setSneaking(true);
        alex.does.chat('b');
        alex.does.setSneaking(false);
      },
    ],
    log: [
      'chat 1 "a"',
      'chat 2 "a"',
      'chat 1 "b"',
      'chat 2 "b"',
      'continuation "a"',
      'continuation "b"',
      'sneak true',
      'sneak false',
    ],
  },
  'events: player who has left': {
    acts: [
      ({ join }) => {
        const guest = join('Guest');
        guest.dig(1, -61, 2);
        guest.does.chat('bye');
        guest.does.leave();
      },
    ],
    log: [
      'leaving "Guest",true,{"x":0.5,"y":-60,"z":0.5}',
      'joined "Guest",null',
      'broke "Guest",null',
      'chat "Guest",false,"InvalidEntityError"',
      'left "Guest"',
    ],
  },
  'events: subscribing twice': { log: ['returned true,true', 'heard "twice:subscribed"', 'again null'] },
  'events: unsubscribing while queued': {
    log: ['once "a"', 'steady "a"', 'steady "b"', 'steady "c"', 'latecomer "c"'],
  },
  'events: namespace filters': {
    log: [
      'bad id "InvalidArgumentError"',
      'absent "arena:admin/reset"',
      'null "arena:admin/reset"',
      'listed "arena:admin/reset"',
      'absent "arena2:arena"',
      'null "arena2:arena"',
    ],
  },
  'events: script event fields': {
    acts: [
      ({ alex, game }) => {
        alex.does.command('scriptevent fields:player all of it');
        game.runConsole('scriptevent fields:console');
      },
    ],
    log: [
      'fields:player "all of it","Entity","player:<Alex>",{"x":0.5,"y":-60,"z":0.5}',
      'source true,"Alex",null,"minecraft:overworld"',
      'fields:console "","Server","console",{"x":0.5,"y":-60,"z":0.5}',
      'source false,null,null,null',
      'fields:script "żółw 🐢","Server","script:suite",{"x":0.5,"y":-60,"z":0.5}',
      'source false,null,null,null',
    ],
  },

  'blocks: reading and writing': {
    acts: [({ blockAt }) => blockAt(-1, -61, 2)],
    log: [
      'read {"x":-1,"y":-61,"z":2},"minecraft:grass_block",true,false,{"x":-0.5,"y":-60.5,"z":2.5}',
      'around "minecraft:air","minecraft:bedrock",{"x":0,"y":-59,"z":5}',
      'live "minecraft:stone"',
      'refused "InvalidArgumentError","LocationOutOfWorldBoundariesError"',
      '> "stone"',
    ],
  },
  'blocks: permutations': {
    log: [
      'states {"candles":1,"lit":true,"waterlogged":false},3,null',
      'matches true,false',
      'snake case true',
      'refused "InvalidArgumentError"',
    ],
  },
  'blocks: volumes': {
    log: [
      'box {"x":2,"y":0,"z":0},{"x":1,"y":0,"z":0},{"x":2,"y":2,"z":1},4',
      'inside true,false,2',
      'places [[1,0,0],[2,0,0],[1,1,0],[2,1,0]]',
      'iterator {"x":2,"y":0,"z":0},999,null',
      'list [[0,0,0],[7,7,7]]',
    ],
  },
  'blocks: fills': {
    log: [
      'filtered [[14,-60,4],[15,-60,4],[16,-60,4]]',
      'found [[15,-60,4]]',
      'contains true,false',
      'refused "LocationInUnloadedChunkError","LimitError"',
      'untouched true',
    ],
  },
  'blocks: loading a chunk': {
    log: ['before false,"LocationInUnloadedChunkError"', 'loaded null', 'after true,"minecraft:grass_block"'],
  },

  'players: tags': { log: ['added true,false,true,["red"]', 'removed true,false,false,[]'] },
  'players: queries': {
    log: [
      'all ["Alex","Sam"],["Alex","Sam","Loaf"]',
      'tags ["Sam"],["Alex"]',
      'type ["Loaf"],["Alex"]',
      'near ["Loaf"],[]',
      'matches true,false',
      'refused "InvalidArgumentError"',
      'gone false,"minecraft:item","InvalidEntityError"',
    ],
  },
  'players: teleporting': {
    acts: [({ sam }) => sam.got('placed').map(({ location: { x, y, z } }) => [x, y, z])],
    log: [
      'moved {"x":5.5,"y":-60,"z":6.5},{"x":10,"y":-90}',
      'blocked false',
      'after "Sam",{"x":5.5,"y":-60,"z":6.5}',
      '> [[5.5,-60,6.5]]',
    ],
  },
  'players: game modes': {
    log: [
      'set true,["Sam"]',
      'refused "InvalidArgumentError"',
      'changed "Creative","Survival"',
      'changed "Survival","Creative"',
    ],
  },
  'players: messages': {
    acts: [({ alex, sam }) => [alex.lines(), sam.lines()]],
    log: ['> [["Cześć 👋","abc-d","all"],["all"]]'],
  },
  'players: commands': {
    log: [
      'dimension 1,"minecraft:stone"',
      'player 1,true',
      'refused "CommandError"',
      'async 1,true',
      'rejected "CommandError"',
    ],
  },
  'players: identity': {
    acts: [({ alex }) => void alex.does.chat('me')],
    log: [
      'player true,true,false',
      'classes true,true,false',
      'others true,true',
      'interned true,true',
      'records are copies 0.5',
      'before true',
      'after "kept"',
    ],
  },

  'items: stacks': {
    log: [
      'original "16 minecraft:ender_pearl",null,[]',
      'clone "2 minecraft:ender_pearl","§6Warp ✨",["one","","two"],false',
      'cleared null,true',
      'refused "ArgumentOutOfBoundsError","InvalidArgumentError"',
    ],
  },
  'items: components': {
    log: [
      'item ["minecraft:durability","minecraft:enchantable"],null',
      'wear 10,250',
      'health true,5.5,"ArgumentOutOfBoundsError"',
      'worn "1 minecraft:iron_sword",null',
    ],
  },
  'items: enchantments': {
    log: [
      'added ["sharpness 5","unbreaking 1"],false',
      'too high "EnchantmentLevelOutOfBoundsError"',
      'clashing "EnchantmentTypeNotCompatibleError"',
      'unknown "EnchantmentTypeUnknownIdError"',
      'removed ["unbreaking 1"],null',
    ],
  },
  'items: containers': {
    acts: [({ alex, task }) => task('inventory.getItem', { uuid: alex.uuid, slot: 0 })],
    log: [
      'added null,35,0',
      'transferred "6 minecraft:bread","64 minecraft:bread",null',
      'a stack is a copy "60 minecraft:dirt"',
      'a slot is live "2 minecraft:dirt"',
      'refused "ArgumentOutOfBoundsError","InvalidContainerSlotError"',
      'gone false,"InvalidContainerError"',
      '> {"type":"minecraft:dirt","amount":2}',
    ],
  },

  'data: dynamic properties': {
    log: ['world', 'player', 'item'].flatMap((holder) => [
      `${holder} false,0,-0.5,9007199254740991,"",{"x":1,"y":2.5,"z":3},null`,
      'ids ["big","empty","half","home_base","no","zero"],[]',
    ]),
  },
  'data: text in properties': {
    log: [
      'text ["żółw"],"日本語 é",21',
      'text ["🐢"],"👩‍🚀🎉",21',
      String.raw`text ["$"],"\"\\\n\u0000",15`,
      String.raw`text ["camelCase"],"{\"$\":\"object\"}",29`,
    ],
  },
  'data: refused properties': {
    log: ['refused "ArgumentOutOfBoundsError","TypeError","TypeError","TypeError"', 'nothing set []'],
  },
  'data: scoreboard': {
    log: [
      'new "coins","§6Coins",null,true',
      'sums 0,3,-9',
      'scores [["Alex","Player",3],["Bank","FakePlayer",-9]]',
      'query ["Alex"]',
      'shown true,null',
      'refused "InvalidArgumentError","ArgumentOutOfBoundsError"',
      'removed true,false,"InvalidStateError"',
    ],
  },

  'forms: answered': { acts: [presses(1), presses(11)], log: ['action false,1,null', 'message false,0,null'] },
  'forms: closed': {
    acts: [({ alex }) => void alex.does.closeWindow(windowOf(alex))],
    log: ['second true,null,"UserBusy"', 'first true,null,"UserClosed"'],
  },
  'forms: player quits': {
    acts: [
      (scene) => void Object.assign(scene, { quitter: scene.join('Quitter') }),
      ({ quitter }) => void quitter.does.leave(),
    ],
    log: ['rejected "FormRejectError","PlayerQuit",true'],
  },

  'entities: spawning': {
    log: [
      'made 30,90,true,"minecraft:iron_helmet"',
      'families ["minecraft:cow"]',
      'ray ["minecraft:zombie","3.20"],["minecraft:cow","6.05"]',
      'riding true,true',
      'refused "InvalidArgumentError","InvalidArgumentError"',
      'wears "minecraft:bow",true',
      'shot true,2',
      'sent true',
      'spawned "minecraft:zombie",false,"Spawned"',
      'spawned "minecraft:cow",false,"Spawned"',
      'spawned "minecraft:arrow",false,"Spawned"',
    ],
  },
  'entities: effects': { log: ['added "minecraft:speed",1,100,["minecraft:speed"]', 'removed true,false,false,null'] },
  'entities: fighting': {
    acts: [
      async ({ alex, figureSeenBy, task, tick }) => {
        const [{ uuid }] = task('entity.query', { tags: ['victim'] });
        await tick(10);
        alex.does.attack(figureSeenBy(alex, uuid).entityId);
      },
    ],
    log: [
      'applied true,7',
      'hurt 3,"lava"',
      'hurt 50,"entityAttack"',
      'died true,"entityAttack","Alex"',
      'loot "minecraft:diamond"',
    ],
  },
  'entities: explosions': {
    log: [
      'broke {"x":25,"y":-60,"z":25},"minecraft:glass","minecraft:tnt",false',
      'left "minecraft:glass","minecraft:air"',
    ],
  },
  'entities: named tasks': {
    log: [
      'read 2,[{"name":"world"}]',
      'nested []',
      'awaited [{"key":"$","value":"kept"}]',
      'refused "InvalidArgumentError","NotSupportedError","TypeError"',
    ],
  },

  'failures: error hierarchy': {
    log: [
      'ArgumentOutOfBoundsError "ScriptError","InvalidArgumentError","ArgumentOutOfBoundsError"',
      'LocationOutOfWorldBoundariesError "ScriptError","InvalidArgumentError"',
      'LocationInUnloadedChunkError "ScriptError","InvalidStateError"',
      'EnchantmentLevelOutOfBoundsError "ScriptError","InvalidArgumentError","ArgumentOutOfBoundsError"',
      'InvalidContainerSlotError "ScriptError","InvalidStateError"',
      'CommandError "ScriptError"',
      'NotSupportedError "ScriptError"',
      'TypeError',
    ],
  },
  'failures: slot limit': {
    acts: [slotCounters, slotCounters],
    log: [
      'full 512,"LimitError"',
      'others "LimitError","LimitError"',
      '> {"slots":512,"slotOverflows":3}',
      '> {"slots":0,"slotOverflows":3}',
    ],
  },
  'failures: diagnostics': {
    acts: [
      ({ counters, atStart }) => {
        const { slots, subscriptions, outstandingResults, intervals, units } = counters();
        const periods = intervals.map(({ periodTicks }) => periodTicks);
        return { slots, subscriptions, outstandingResults, periods, units: units - atStart.units };
      },
    ],
    log: ['> {"slots":2,"subscriptions":2,"outstandingResults":1,"periods":[1000],"units":3}'],
  },
  'failures: throwing callbacks': {
    acts: [({ counters, atStart }) => ({ throws: counters().throws - atStart.throws })],
    log: [
      'next task',
      'next handler',
      '! TypeError: boom in a task',
      '! TypeError: boom in a handler',
      '! TypeError: boom in a job',
      '! TypeError: boom in an interval',
      'next point',
      '> {"throws":4}',
    ],
  },
  'failures: throwing before handler': {
    acts: [chats('hello')],
    log: ['next handler true', '! TypeError: boom in a before handler', '> [[],[]]'],
  },
  // It ends the run, so it comes last.
  'failures: unloading': {
    acts: [
      async ({ unload, blockAt, counters }) => {
        await unload();
        const { ending, slots, outstandingResults, lifecycleFailures } = counters();
        return { block: blockAt(7, -60, 7), ending, slots, outstandingResults, lifecycleFailures };
      },
    ],
    log: [
      'unload 1 "LimitError"',
      'unload 2',
      'wait "ScriptUnloadedError",true',
      'form "ScriptUnloadedError",true',
      '> {"block":"stone","ending":"unloaded","slots":0,"outstandingResults":0,"lifecycleFailures":0}',
    ],
  },
};

/** A stage lasts for one test and Python is slow to load, so whichever test comes first plays all the cases. */
let played;
async function playBoth() {
  return { javascript: await playAll('javascript', cases), python: await playAll('python', cases) };
}
const results = () => (played ??= playBoth());

test('both languages have these cases, and no others', async () => {
  const { javascript, python } = await results();
  const names = Object.keys(cases).sort();
  expect({ javascript: javascript.names.sort(), python: python.names.sort() }).toEqual({
    javascript: names,
    python: names,
  });
});

test.each(Object.entries(cases))('%s', async (name, { log }) => {
  const { javascript, python } = await results();
  expect({ javascript: javascript.logs[name], python: python.logs[name] }).toEqual({ javascript: log, python: log });
});

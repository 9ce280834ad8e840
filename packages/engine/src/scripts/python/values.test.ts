import { expect, test } from 'vitest';
import { startStage } from '../stage.testkit.ts';
import { expectValues } from './python.testkit.ts';

const startingWith = (text) => expect.stringMatching(`^${RegExp.escape(text)}`);

const PRELUDE = `
import gc
from collections import namedtuple
from decimal import Decimal
from fractions import Fraction
overworld = world.get_dimension("overworld")
ann = world.get_all_players()[0]
grass = overworld.get_block((0, -61, 0))
bread = ItemStack("bread", 2)
class Cycle:
    def __init__(self):
        self.block, self.job = grass.above().below(), self.steps()
        next(self.job)
    def steps(self):
        try: yield
        finally: print(self.block.type_id)
def kept(value):
    world.set_dynamic_property("key", value)
    return world.get_dynamic_property("key")
`;

async function withAnn(expected) {
  const stage = await startStage();
  stage.join('Ann');
  await expectValues(stage, PRELUDE, expected);
}

test("results are Python's own values, and the API's objects show what they are", () =>
  withAnn({
    'type(world.get_all_players()), type(grass.location)': "(<class 'list'>, <class 'dict'>)",
    'json.dumps([grass.location, ann.get_game_mode()])': `'[{"x": 0, "y": -61, "z": 0}, "Creative"]'`,
    'world.get_player("nobody"), world.get_dynamic_property("none"), ann.send_message("hi")': '(None, None, None)',
    'overworld.get_block_from_ray((0.5, -58, 0.5), (0, -1, 0))':
      "{'block': <Block type_id='minecraft:grass_block' x=0 y=-61 z=0>, 'face': <Direction.UP: 'Up'>, 'face_location': {'x': 0.5, 'y': 1, 'z': 0.5}}",
    'ann, overworld, bread, TICKS_PER_SECOND':
      "(<Player name='Ann'>, <Dimension id='minecraft:overworld'>, <ItemStack type_id='minecraft:bread' amount=2>, 20)",
    'grass.permutation': "<BlockPermutation type=<BlockType id='minecraft:grass_block'> all_states={'snowy': False}>",
    'sum(1 for _ in BlockVolume((0, 0, 0), (9, 9, 9)).get_block_location_iterator())': '1000',
    'ann is world.get_players(name="Ann")[0], isinstance(ann, Entity), {ann: 1}[world.get_player(ann.id)]':
      '(True, True, 1)',
    'grass in {grass.above().below()}, grass == grass.above()': '(True, False)',
    '(form := ActionFormData()).title("a") is form': 'True',
    '[(it.amount, it is bread) for it in copy.deepcopy([bread])], copy.copy(ann) is ann': '([(2, False)], True)',
    'copy.copy(ActionFormData())': 'TypeError: ActionFormData cannot be copied. Construct another.',
    'hasattr(ann, "trigger_event"), hasattr(ann, "add_tag")': '(False, True)',
    'bool(Cycle()) and gc.collect() and None': 'minecraft:grass_block\nNone',
    'pickle.dumps(ann)': 'TypeError: Player belongs to the running game, and cannot be pickled.',
    'isinstance(system.wait_ticks(1), asyncio.Future), World.get_player.__doc__ is None': '(True, False)',

    'kept("§é😀\\0\\ud800"), kept(True), kept(2**53 - 1), kept(1e300), kept(0.1 + 0.2)':
      "('§é😀\\x00\\ud800', True, 9007199254740991, 1e+300, 0.30000000000000004)",
    'kept("NaN 12345678901234567890"), kept(Fraction(1, 2)), kept(Decimal("1.5"))':
      "('NaN 12345678901234567890', 0.5, 1.5)",
    'overworld.get_block(namedtuple("At", "x y z")(0, -61, 0)) == grass': 'True',
    'overworld.get_block({**grass.location, "dimension": overworld}) == grass': 'True',
    'world.get_players(exclude_names={"Bob"}, tags=None)': "[<Player name='Ann'>]",
    'ann.send_message({"translate": "a", "with": ["b"]}), ann.send_message({"translate": "a", "with_": ["b"]})':
      '(None, None)',
  }));

test("a mistake raises an error in Python's words, within a hierarchy", () =>
  withAnn({
    'overworld.get_block((1, 2))': 'TypeError: Dimension.get_block: location must be a dict of x, y, z, not 2 values.',
    'overworld.get_block({"x": 1, "y": 2})':
      'TypeError: Dimension.get_block: location.z must be a finite number, not None.',
    'overworld.get_block((0, float("nan"), 0))':
      'TypeError: Dimension.get_block: location.y must be a finite number, not nan.',
    'ann.add_tag(b"red")': 'TypeError: Entity.add_tag: tag must be a str, not an object of type bytes.',
    'overworld.get_block((2**70, 0, 0))': expect.stringMatching(/location.x .*, not an int of over 53 bits/),
    'kept(float("-inf"))': expect.stringMatching(/^TypeError: .*, not -inf/),
    '(looped := []).append(looped) or world.send_message(looped)': startingWith('RecursionError'),
    'kept(2**53)': expect.stringMatching(/^TypeError: .*, not an int of over 53 bits/),
    'kept([1, 2, 3])': expect.stringMatching(/^TypeError: .*, not a list/),
    'world.get_players(tags="red")': 'TypeError: World.get_players: options.tags must be a list, not "red".',
    'world.get_players(excludeTags=[])': startingWith(
      'TypeError: World.get_players: EntityQueryOptions has no "excludeTags". It has type, exclude_types,',
    ),
    'system.run_timeout(print, -1)': 'ArgumentOutOfBoundsError: tick_delay must be from 0 to 4294967295, not -1.',
    'system.run_job(print)': expect.stringMatching(/must be what a generator function returns, not a function/),
    'setattr(ann, "nametag", "x")': startingWith("AttributeError: 'Player' object has no attribute 'nametag'"),
    'setattr(ann, "name", "x")': "AttributeError: property 'name' of 'Player' object has no setter",
    'system.before_events.script_unload.subscribe(lambda: None)':
      'TypeError: A handler takes the event as its one argument, and <lambda> does not.',
    'Player()': 'TypeError: A script cannot construct Player.',
    'ann.trigger_event': 'NotSupportedError: Entity.trigger_event is not supported by Yeow.',
    'world.get_players(property_options=[])': expect.stringMatching(/^NotSupportedError: .*property_options/),
    '[kind.__name__ for kind in LocationOutOfWorldBoundariesError.__mro__[1:5]]':
      "['InvalidArgumentError', 'ScriptError', 'ValueError', 'Exception']",

    'time.sleep(1)': expect.stringMatching(/^NotSupportedError: time.sleep .* await system.wait_ticks/),
    'asyncio.sleep(0.5).send(None)': expect.stringMatching(/^NotSupportedError: asyncio.sleep.* system.wait_ticks/),
    'asyncio.get_event_loop().call_at(1, print)': expect.stringMatching(/^NotSupportedError: .* system.wait_ticks/),
    'asyncio.run(None)': expect.stringMatching(/^NotSupportedError: .* asyncio.create_task/),
  }));

test("the routes to the host's files, processes and network are closed", async () => {
  const stage = await startStage();
  await expectValues(stage, 'import ctypes, socket, _socket, posix, subprocess, importlib, tempfile', {
    ...Object.fromEntries(
      ['js', 'pyodide_js', 'pyodide_js._api', 'pyodide.code', '_pyodide_core'].map((name) => [
        `importlib.import_module("${name}")`,
        startingWith('ModuleNotFoundError: Scripts have no '),
      ]),
    ),
    [`os.path.exists(${JSON.stringify(stage.dir)})`]: 'False',
    'os.listdir(), [name for name in os.environ if name in ("_", "NODE_ENV", "VITEST")]': "(['values.py'], [])",
    'os.system("exit 3")': expect.stringMatching(/^OSError: .*Scripts have no processes/),
    'posix.system("exit 3"), ctypes.CDLL(None).system(b"exit 3")': '(-1, -1)',
    'subprocess.run(["true"])': expect.stringMatching(/^OSError: .*does not support processes/),
    'socket.socket()': expect.stringMatching(/^OSError: .*Scripts have no network/),
    '_socket.socket()': expect.stringMatching(/^OSError: .*not implemented/),
    'os._exit(1)': startingWith('NotSupportedError: A script cannot end its process'),
    'input()': 'EOFError: EOF when reading a line',
    'open("saved.json", "w")': startingWith('PermissionError'),
    'open(__file__, "a")': startingWith('PermissionError'),
    'tempfile.TemporaryFile().write(b"scratch")': '7',
  });
});

test('runs share nothing, not even a sequence of random numbers', async () => {
  const { load, printed } = await startStage();
  const source = `
import builtins, json, os, random
print(hasattr(json, "mark"), hasattr(builtins, "mark"), os.path.exists("/tmp/mark"))
print(random.random())
json.mark = builtins.mark = open("/tmp/mark", "w")`;
  for (const file of ['a.py', 'b.py', 'a.py']) await load(file, source);
  const lines = [...printed('a'), ...printed('b')];
  expect(lines.filter((line) => line === 'False False False')).toHaveLength(3);
  expect(new Set(lines).size).toBe(4);
});

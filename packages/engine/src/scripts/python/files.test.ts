import { expect, test } from 'vitest';
import { startStage } from '../stage.testkit.ts';

const BOM = '\uFEFF';

test('a folder has its modules, vendored packages, data, shared code and the standard library', async () => {
  const { write, load, printed, tick } = await startStage();
  write({
    'a/Teams.PY': `${BOM}NAME = "rôt"\r\n\r\ndef greet():\r\n\treturn """a\r\nb"""\r\n`,
    'a/old.py': Buffer.from('# coding: cp1252\nSIGN = "\x80"\n', 'latin1'),
    'a/__main__.py': '',
    'a/wave.py': 'SIZE = 3',
    'a/maps.json': '["dunes"]',
    'a/slug/__init__.py': 'from .core import make\ntry:\n    from . import python2\nexcept SyntaxError:\n    pass',
    'a/slug/core.py': 'def make(text): return text.lower()',
    'a/slug/python2.py': 'print "old"',
    'a/vendor/tiny.py': 'from importlib.resources import files\nWORDS = (files("slug") / "words.txt").read_text()',
    'a/slug/words.txt': 'one',
    '_shared/colours.py': 'RED = "§c"',
  });
  await load(
    'a/main.py',
    `${BOM}import json, sqlite3, statistics, hashlib, Teams, old, slug, tiny, wave\r
from datetime import date\r
from _shared import colours\r
if __name__ == "__main__":\r
    print(Teams.NAME, repr(Teams.greet()), old.SIGN, wave.SIZE, slug.make("A"), tiny.WORDS, colours.RED)\r
    print(json.load(open("maps.json")), date(2000, 1, 1).weekday(), statistics.mean([1, 3]))\r
    print(sqlite3.connect(":memory:").execute("select 1 + 1").fetchone(), hashlib.sha256(b"").hexdigest()[:4])\r
`,
  );
  expect(printed('a')).toEqual(["rôt 'a\\nb' € 3 a one §c", "['dunes'] 5 2", '(2,) e3b0']);

  write({ 'a/maps.json': '["cliffs"]' });
  await expect.poll(() => tick(4).then(() => printed('a'))).toContain("['cliffs'] 5 2");
});

test("the standard library is imported ahead of the script's turn, and none of the script is", async () => {
  const { write, load, printed } = await startStage();
  write({ 'a/own.py': 'import main\nprint("own")\ndef later():\n    import email.message' });
  await load(
    'a/main.py',
    'import sys\nprint([name in sys.modules for name in ("email.message", "csv", "own")])\nimport own',
  );
  expect(printed('a')).toEqual(['[True, False, False]', 'own']);
});

test('a script that lacks shared code loads when that comes', async () => {
  const { write, load, logged, tick, printed } = await startStage();
  await load('a.py', 'from _shared import late');
  expect(logged.error.splice(0)[0]).toContain('the folders of scripts/ that begin with _');
  write({ '_shared/late.py': 'print("came")' });
  await expect.poll(() => tick(4).then(() => printed('a'))).toEqual(['came']);
});

test('a script may have the name of a module of the standard library', async () => {
  const { load, printed } = await startStage();
  await load('statistics.py', 'import asyncio, statistics\nawait asyncio.sleep(0)\nprint(statistics.median([1]))');
  expect(printed('statistics')).toEqual(['1']);
});

test('a version that cannot compile leaves the running one alone, and says where the mistake is', async () => {
  const { write, load, logged, printed } = await startStage();
  await load('a/main.py', 'print("loaded")');
  write({ 'a/rules.py': 'x = 1\nreturn x', 'a/wide.py': Buffer.from(`${BOM}x = 1`, 'utf16le') });
  for (const source of ['def f(:', 'import rules', 'from wide import x']) await load('a/main.py', source);
  write({ 'a/random.py': '' });
  await load('a/main.py', 'import random');
  expect([...new Set(logged.error.splice(0).map((line) => line.split('keeps running: ')[1]))]).toEqual([
    'scripts/a/main.py:1:7: SyntaxError: invalid syntax',
    "scripts/a/rules.py:2:1: SyntaxError: 'return' outside function",
    'scripts/a/wide.py: the file is not UTF-8, but perhaps UTF-16 or ANSI. Save it as UTF-8.',
    'scripts/a/random.py: Python has a module called random already. Rename it.',
  ]);
  expect(printed('a')).toEqual(['loaded']);
});

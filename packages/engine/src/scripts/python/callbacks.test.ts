import { expect, test } from 'vitest';
import { startStage } from '../stage.testkit.ts';

test('subscribe is a decorator, with keywords or without, and unsubscribe finds a bound method', async () => {
  const { load, cue, printed } = await startStage();
  await load(
    'a.py',
    `from dataclasses import dataclass
from functools import wraps
signal = system.after_events.script_event_receive

@signal.subscribe
def bare(event): print("bare", event.id)

def with_id(handler): return wraps(handler)(lambda event: handler(event, event.id))

@signal.subscribe(namespaces=["other"])
@with_id
def narrowed(event, id): print("narrowed")

@dataclass
class Unhashable:
    name: str
    def handle(self, event): print(self.name)
    __call__ = handle

first, twin = Unhashable("first"), Unhashable("first")
twin.name = "twin"
for handler in (first.handle, first.handle, twin.handle, twin): signal.subscribe(handler)

@signal.subscribe
def last(event):
    for handler in (bare, first.handle, twin): signal.unsubscribe(handler)
    print(narrowed.__name__)`,
  );
  await cue('one');
  expect(printed('a')).toEqual(['bare do:one', 'first', 'twin', 'twin', 'narrowed']);
  await cue('two');
  expect(printed('a')).toEqual(['twin', 'narrowed']);
});

test('what the server no longer needs is freed within the unit, and nothing sooner', async () => {
  const { load, tick, printed } = await startStage();
  await load(
    'a.py',
    `import contextlib
class Work:
    def __init__(self, name): self.name = name
    def __call__(self, *event): print("ran", self.name)
    def __del__(self): print("freed", self.name)

def job():
    try:
        while True:
            system.clear_job(job_id)
            yield
    finally:
        print("job closed in", world.get_dimension("overworld").id)

def main():
    twice = Work("twice")
    system.run_timeout(twice, 1)
    system.run_timeout(twice, 2)
    system.clear_run(system.run_interval(Work("cleared")))
    with contextlib.suppress(ValueError):
        system.run_timeout(Work("refused"), -1)
    chat = world.after_events.chat_send
    chat.unsubscribe(chat.subscribe(Work("unsubscribed")))

main()
job_id = system.run_job(job())`,
  );
  await tick(3);
  const lines = printed('a');
  expect(lines.slice(0, 3).sort()).toEqual(['freed cleared', 'freed refused', 'freed unsubscribed']);
  expect(lines.slice(3)).toEqual(['job closed in minecraft:overworld', 'ran twice', 'ran twice', 'freed twice']);
});

test("asyncio's tools work on ticks, and a cancelled wait frees its slot", async () => {
  const { load, tick, printed, diagnose, unload } = await startStage();
  await load(
    'a.py',
    `import asyncio
async def after(ticks, value):
    await system.wait_ticks(ticks)
    return value

async def ticker():
    try:
        while True:
            yield await after(1, "tick")
    finally:
        print("generator closed")

async def forever():
    async with asyncio.TaskGroup() as group:
        group.create_task(after(10_000, None))

async def fail():
    raise KeyError("handled")

async def stubborn():
    while True:
        try: await system.wait_ticks(10_000)
        except Exception as error: print(type(error).__name__)

for _ in range(2000):
    timer = asyncio.create_task(after(10_000, None))
    await asyncio.sleep(0)
    timer.cancel()

done, pending = await asyncio.wait([asyncio.create_task(after(n, n)) for n in (1, 9)], return_when="FIRST_COMPLETED")
print([task.result() for task in done], pending.pop().cancel())
print(await asyncio.gather(fail(), after(1, 1), return_exceptions=True))
queue = asyncio.Queue()
system.run_timeout(lambda: queue.put_nowait("queued"), 2)
print(await queue.get())
async for value in ticker():
    break
asyncio.create_task(forever())
asyncio.create_task(stubborn())`,
  );
  await tick(7);
  expect(printed('a')).toEqual(['[1] True', "[KeyError('handled'), 1]", 'queued', 'generator closed']);
  expect(diagnose('a').runs).toMatchObject([{ slots: 2, slotOverflows: 0 }]);
  await unload('a');
  expect(printed('a')).toEqual(['ScriptUnloadedError']);
});

test('print and logging go to the log, line by line', async () => {
  const { load, printed, logged } = await startStage();
  await load(
    'a.py',
    String.raw`import logging, sys
print("a", 1, end=" ")
print("é😀\ud800")
print("two\nlines")
print("warned", file=sys.stderr)
logging.debug("unseen")
logging.info("%d%%", 5)
logging.info("no place for", 5)
logging.getLogger("own").error("bad")
logging.basicConfig(level=logging.DEBUG, format="%(levelname)s %(message)s")
logging.debug("seen")
print("unended", end="")`,
  );
  expect(printed('a')).toEqual(['a 1 é😀\\ud800', 'two', 'lines', '5%', 'DEBUG seen', 'unended']);
  expect([logged.warn, logged.error.splice(0)]).toEqual([
    ['[a] warned'],
    [expect.stringContaining('Could not log scripts/a.py:8: TypeError'), '[a] bad'],
  ]);
});

test("a traceback has the script's own files and lines, and no others", async () => {
  const { write, load, tick, logged } = await startStage();
  write({ 'a/rules.py': 'import json\n\ndef parse(text):\n    return json.loads(text)\n' });
  await load(
    'a/main.py',
    `import asyncio, sys, rules
def chained():
    try:
        rules.parse("")
    except ValueError as error:
        raise KeyError("why") from error

async def later():
    await system.wait_ticks(1)
    world.get_dimension("moon")

def deep(): deep()

system.run(chained)
system.run(sys.exit)
system.run(deep)
system.run(lambda: (yield))
system.run_job(system.wait_ticks(0) for _ in range(2))
held = asyncio.create_task(later())`,
  );
  await tick(2);
  const withoutCarets = logged.error.splice(0).map((text) => text.replace(/\n +[~^]+$/gm, ''));
  expect(withoutCarets).toEqual([
    expect.stringMatching(/^\[a\] Uncaught in a job step: TypeError: A job cannot wait/),
    `[a] Uncaught in a scheduled callback: Traceback (most recent call last):
  File "scripts/a/main.py", line 4, in chained
    rules.parse("")
  File "scripts/a/rules.py", line 4, in parse
    return json.loads(text)
json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)

The above exception was the direct cause of the following exception:

Traceback (most recent call last):
  File "scripts/a/main.py", line 6, in chained
    raise KeyError("why") from error
KeyError: 'why'`,
    '[a] Uncaught in a scheduled callback: SystemExit',
    expect.stringMatching(/line 12, in deep\n.*\n {2}\[Previous line repeated \d+ more times\]\nRecursionError: /),
    expect.stringMatching(/TypeError: <lambda> has a yield, so it did not run. .* system.run_job/),
    expect.stringMatching(
      /^\[a\] A task that nothing awaits failed: Traceback .*\n {2}File "scripts\/a\/main.py", line 10, in later\n.*\nyeow\.\w+: .*moon.*$/,
    ),
  ]);
});

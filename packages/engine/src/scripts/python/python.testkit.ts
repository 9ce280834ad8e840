import { expect } from 'vitest';

const EVALUATOR = `
import asyncio, copy, json, os, pickle, sys, time
from yeow import *

@system.after_events.script_event_receive.subscribe(namespaces=["do"])
def evaluate(event):
    try:
        print(repr(eval(event.message, globals())))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")
`;

/** Checks what each expression gives, as its `repr`, or raises. They share one run, which begins with `prelude`. */
export async function expectValues(stage, prelude, expected) {
  await stage.load('values.py', EVALUATOR + prelude);
  const got = {};
  for (const expression of Object.keys(expected)) {
    await stage.cue('evaluate', expression);
    got[expression] = stage.printed('values').join('\n');
  }
  expect(got).toEqual(expected);
}

/** Counts, to show that the run has kept its state, and calls `deed` at `do:it`. */
export const onCue = (deed) => `import asyncio, itertools, re, sys
count = itertools.count(1)
${deed}
@system.after_events.script_event_receive.subscribe
def on_cue(event):
    return print(next(count)) if event.id == "do:count" else deed()
`;

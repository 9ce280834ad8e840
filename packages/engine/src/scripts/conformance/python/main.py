"""Each public function that a topic defines is a case. `../conformance.test.ts` cues them, and has their logs."""

from inspect import getmembers, isfunction

import blocks
import data
import entities
import events
import failures
import forms
import items
import players
import scheduling
from harness import play, resume
from yeow import ScriptEventCommandMessageAfterEvent

CASES = {
    f"{topic.__name__}: {name.replace('_', ' ')}": body
    for topic in (blocks, data, entities, events, failures, forms, items, players, scheduling)
    for name, body in getmembers(topic, isfunction)
    if body.__module__ == topic.__name__ and not name.startswith("_")
}


@system.after_events.script_event_receive.subscribe(namespaces=["case"])
async def cue(event: ScriptEventCommandMessageAfterEvent) -> None:
    if event.id == "case:play":
        await play(CASES[event.message])
    else:
        resume()


for name in CASES:
    print(name)

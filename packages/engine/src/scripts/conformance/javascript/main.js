// Each function that a topic exports is a case. `../conformance.test.ts` cues them, and has their logs.
import * as blocks from './blocks.js';
import * as data from './data.js';
import * as entities from './entities.js';
import * as events from './events.js';
import * as failures from './failures.js';
import * as forms from './forms.js';
import { play, resume } from './harness.js';
import * as items from './items.js';
import * as players from './players.js';
import * as scheduling from './scheduling.js';

const inWords = (name) => name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
const cases = new Map(
  Object.entries({ blocks, data, entities, events, failures, forms, items, players, scheduling }).flatMap(
    ([topic, module]) => Object.entries(module).map(([name, body]) => [`${topic}: ${inWords(name)}`, body]),
  ),
);

system.afterEvents.scriptEventReceive.subscribe(
  ({ id, message }) => (id === 'case:play' ? play(cases.get(message)) : resume()),
  { namespaces: ['case'] },
);
for (const name of cases.keys()) console.log(name);

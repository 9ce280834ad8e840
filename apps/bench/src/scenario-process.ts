/** Runs one scenario, in a process that no other has warmed up or left garbage in, and prints its rows as JSON. */
import { flood, setBlockLoop } from './scenarios/blocks.ts';
import { awaitLoop, link } from './scenarios/calls.ts';
import { idle } from './scenarios/idle.ts';
import { spin } from './scenarios/spin.ts';

const scenarios = { awaitLoop, setBlockLoop, link, flood, spin, idle };

export type ScenarioName = keyof typeof scenarios;

const [name, zip = ''] = process.argv.slice(2);
console.log(JSON.stringify(await scenarios[name as ScenarioName](zip)));

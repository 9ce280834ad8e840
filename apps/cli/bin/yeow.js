#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { continueOnNode24 } from './relaunch.js';
import { continueSupervised, runsServer } from './supervisor.js';

await continueOnNode24();
if (runsServer(process.argv.slice(2))) await continueSupervised();
// Node strips no types under node_modules, so an installed Yeow has a bundle in place of the sources.
const source = new URL('../src/cli.ts', import.meta.url);
/** @type {typeof import('../src/cli.ts')} */
const { runCli } = await import(
  `${existsSync(source) ? source : new URL('../../../dist/lib/main.js', import.meta.url)}`
);
await runCli(process.argv.slice(2));

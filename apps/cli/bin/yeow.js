#!/usr/bin/env node
import { continueOnNode24 } from './relaunch.js';
import { continueSupervised } from './supervisor.js';

await continueOnNode24();
if (process.argv[2] === 'serve') await continueSupervised();
const { runCli } = await import('../src/cli.ts');
await runCli(process.argv.slice(2));

#!/usr/bin/env node
import { continueOnNode24 } from './relaunch.js';

await continueOnNode24();
const { runCli } = await import('../src/cli.ts');
await runCli(process.argv.slice(2));

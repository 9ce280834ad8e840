import { homedir } from 'node:os';
import { cancel, isCancel, select, text } from '@clack/prompts';
import { findObstacle } from './room.ts';
import { TEMPLATES, type Template } from './templates.ts';

export async function askTemplate(): Promise<Template> {
  const options = TEMPLATES.map((value) => ({ value, label: value.title, hint: value.hint }));
  return ask((signal) => select<Template>({ message: 'What are you making?', options, signal }));
}

export async function askFolder(defaultDir: string): Promise<string> {
  // No shell has seen this answer, so nothing else expands a leading ~.
  const folderOf = (typed = ''): string => typed.trim().replace(/^~(?=[\\/]|$)/, homedir) || defaultDir;
  const answer = await ask((signal) =>
    text({
      message: 'In which folder?',
      placeholder: defaultDir,
      defaultValue: defaultDir,
      validate: (typed) => findObstacle(folderOf(typed)),
      signal,
    }),
  );
  return folderOf(answer);
}

async function ask<T>(prompt: (signal: AbortSignal) => Promise<T>): Promise<Exclude<T, symbol>> {
  // Ctrl-D ends the input and not the prompt, which leaves the process with nothing to wait for.
  const inputEnded = new AbortController();
  const abort = (): void => inputEnded.abort();
  process.once('beforeExit', abort);
  const answer = await prompt(inputEnded.signal);
  process.off('beforeExit', abort);
  if (!isCancel(answer)) return answer as Exclude<T, symbol>;
  cancel('Nothing was created.');
  // What a shell reports for Ctrl-C, so that `yeow create x && cd x` stops here.
  process.exit(130);
}

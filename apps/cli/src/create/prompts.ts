import { homedir } from 'node:os';
import { cancel, isCancel, select, text } from '@clack/prompts';
import { findObstacle } from './room.ts';
import { TEMPLATES, type Template } from './templates.ts';

export async function askTemplate(): Promise<Template> {
  const options = TEMPLATES.map((value) => ({ value, label: value.title, hint: value.hint }));
  return unlessCancelled(await select<Template>({ message: 'What are you making?', options }));
}

export async function askFolder(defaultDir: string): Promise<string> {
  // No shell has seen this answer, so nothing else expands a leading ~.
  const folderOf = (typed = ''): string => typed.trim().replace(/^~(?=[\\/]|$)/, homedir) || defaultDir;
  const answer = await text({
    message: 'In which folder?',
    placeholder: defaultDir,
    defaultValue: defaultDir,
    validate: (typed) => findObstacle(folderOf(typed)),
  });
  return folderOf(unlessCancelled(answer));
}

function unlessCancelled<T>(answer: T): Exclude<T, symbol> {
  if (!isCancel(answer)) return answer as Exclude<T, symbol>;
  cancel('Nothing was created.');
  // What a shell reports for Ctrl-C, so that `yeow create x && cd x` stops here.
  process.exit(130);
}

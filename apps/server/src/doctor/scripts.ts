import { reviewScripts } from '@yeow/engine';
import type { Examination } from './examination.ts';
import { plural } from './plural.ts';

export async function examineScripts({ begin, dir, settings, onProgress }: Examination): Promise<void> {
  const findings = begin('Scripts');
  const limits = {
    watchdogMs: settings['serverThreadBudget.watchdogMillis'],
    memoryMb: settings['script-memory-mb'],
    spinUs: 0,
  };
  const review = await findings.attempt(
    'script',
    () => reviewScripts(dir, limits, (id) => onProgress(`script ${id}`)),
    'No script loads until scripts/ is a folder that the server may read.',
  );
  if (!review) return;
  const { scripts, notices } = review;
  const faults = scripts.flatMap(({ fault }) => fault ?? []);
  const sound = scripts.length - faults.length;
  findings.summary = scripts.length === 0 ? 'none' : `${sound} of ${plural(scripts.length, 'script')} would compile`;
  for (const fault of faults) {
    findings.add('problem', 'script', fault, 'The server starts without this script until that is put right.');
  }
  for (const notice of notices) findings.add('warning', 'stray-script', notice, 'Until then, it does not run.');
}

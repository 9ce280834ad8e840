import { join } from 'node:path';
import { surveyDatabase, surveyWorld } from '@yeow/engine';
import type { Examination } from './examination.ts';
import { requireWritable } from './writable.ts';

export async function examineDatabase({ begin, dir, settings }: Examination): Promise<void> {
  const findings = begin('Database');
  const name = settings['level-name'];
  // The worlds' section says why one is refused.
  const world = await surveyWorld(dir, name).catch(() => undefined);
  await findings.attempt('database', async () => {
    const found = await surveyDatabase(world?.folder ?? join(dir, name), world !== undefined);
    findings.summary = found ? `version ${found.version}, and sound` : 'none yet';
    if (!found) return;
    const { file, version, currentVersion } = found;
    await requireWritable(findings, [file, `${file}-wal`, `${file}-shm`]);
    if (version === 0 || version === currentVersion) return;
    const message = `The next start upgrades ${file} to version ${currentVersion}, which an older Yeow cannot open.`;
    findings.add('note', 'database-upgrade', message, 'Copy the file first, if you may want to go back.');
  });
}

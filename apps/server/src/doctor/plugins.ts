import { findPluginFiles } from '@yeow/fs-assets';
import type { Examination } from './examination.ts';
import { plural } from './plural.ts';

interface Verdict {
  readonly wouldLoad: boolean;
  readonly problems: readonly string[];
  readonly warnings: readonly string[];
  readonly plugin?: { readonly name: string } | undefined;
}

/** The judgement of `yeow check`, on each zip that the server would find. */
export type JudgeZips = (
  server: { readonly dir: string; readonly requiresApproval: boolean },
  onZip: (file: string) => void,
) => Promise<readonly Verdict[]>;

export async function examinePlugins(
  { begin, dir, settings, onProgress }: Examination,
  judge: JudgeZips,
): Promise<void> {
  const findings = begin('Plugins');
  const files = await findings.attempt('plugin', () => findPluginFiles(dir));
  if (!files) return;
  const verdicts = await judge({ dir, requiresApproval: settings['native-service-require-approval'] }, onProgress);
  const loading = verdicts.filter(({ wouldLoad }) => wouldLoad);
  findings.summary =
    verdicts.length === 0 ? 'none' : `${loading.length} of ${plural(verdicts.length, 'zip')} would load`;

  for (const { problems, warnings } of verdicts) {
    for (const problem of problems) {
      findings.add('problem', 'plugin', problem, 'The server starts without this plugin until that is put right.');
    }
    for (const warning of warnings) findings.add('warning', 'plugin', warning, "Tell the plugin's author.");
  }
  for (const file of files.strays) {
    if (files.bukkitJars?.includes(file)) {
      const message = `${file} is a Bukkit or Paper plugin, and Yeow cannot run Java.`;
      findings.add('warning', 'bukkit-plugin', message, 'Remove it, and give its job to a Yeow plugin or a script.');
    } else {
      const remedy = 'If it is a Yeow plugin, end its name in .yeow.zip. If not, move it away.';
      findings.add('warning', 'stray-archive', `${file} is not loaded.`, remedy);
    }
  }

  const names = new Set(loading.map(({ plugin }) => plugin?.name.toLowerCase()));
  const absent = (key: 'required-plugins' | 'guard-plugins'): string[] =>
    settings[key].filter((name) => !names.has(name.toLowerCase()));
  const remedy = 'Install it, or take its name out of config.yml.';
  for (const name of absent('required-plugins')) {
    const message = `No player can join: required-plugins names ${name}, which would not load.`;
    findings.add('problem', 'required-plugin', message, remedy);
  }
  for (const name of absent('guard-plugins')) {
    findings.add('warning', 'guard-plugin', `guard-plugins names ${name}, which would not load.`, remedy);
  }
}

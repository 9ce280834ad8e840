import { paintOut } from '../terminal/paint.ts';
import { plainJson, plainText } from '../terminal/plain-text.ts';
import { showBytes, showContents } from '../terminal/sizes.ts';
import type { NativeProgram, PluginFacts } from './facts.ts';
import type { ZipReport } from './judge.ts';

const JSON_VERSION = 1;
const MAX_PROGRAMS_SHOWN = 20;

const PROGRAM_STATES: Record<NativeProgram['state'], string> = {
  matches: 'matches its SHA-256',
  differs: 'DOES NOT MATCH its SHA-256',
  missing: 'IS NOT IN THE ZIP',
  damaged: 'IS DAMAGED',
};

export function reportAsJson(report: ZipReport): string {
  return plainJson({ version: JSON_VERSION, ...report });
}

/** Only headings and the verdict start a line, and they hold none of the zip's text. */
export function reportAsText(report: ZipReport, hasServer: boolean): string {
  const { plugin, problems, warnings } = report;
  const sections: Record<string, readonly string[]> = {
    ...(plugin && describe(plugin, report, hasServer)),
    Warnings: warnings,
    Problems: problems,
  };
  const blocks = Object.entries(sections)
    .filter(([, lines]) => lines.length > 0)
    .map(([heading, lines]) => [paintOut('bold', heading), ...lines].join('\n  '));
  return [...blocks, verdictOf(report, hasServer)].join('\n\n');
}

function describe(
  plugin: PluginFacts,
  { zipBytes = 0, wouldLoad }: ZipReport,
  hasServer: boolean,
): Record<string, string[]> {
  const { name, version, author, nativePrograms, depends, softDepends, approvalReason } = plugin;
  const by = author && `, by ${plainText(author, 100)}`;
  const grants = plugin.permissions.flatMap(({ node, grants }) => (grants ? [`- ${grants} (${node})`] : []));
  const approval = hasServer && wouldLoad ? 'Given already, or turned off on this server' : 'Needed';
  const hidden = nativePrograms.length - MAX_PROGRAMS_SHOWN;
  const names = (label: string, list: readonly string[]): string[] =>
    list.length > 0 ? [`${label}: ${plainText(list.join(', '))}`] : [];
  return {
    Plugin: [
      plainText(`${name} ${version}`.trim(), 130) + by,
      `${showBytes(zipBytes)}, which unpacks to ${showContents(plugin)}`,
    ],
    'Like every plugin, it may': [
      '- see and change the whole game, and run any command as the console',
      `- keep files in plugins/${name}/, and call other plugins' services`,
    ],
    'By its permissions, it may also': grants,
    Permissions: grants.length > 0 ? [] : ['None.'],
    'Native programs': [
      ...nativePrograms
        .slice(0, MAX_PROGRAMS_SHOWN)
        .map(({ path, state }) => `- ${plainText(JSON.stringify(path), 200)} ${PROGRAM_STATES[state]}`),
      ...(hidden > 0 ? [`and ${hidden} more, which --json lists`] : []),
    ],
    'Other plugins': [...names('It needs', depends), ...names('It uses, if they are there', softDepends)],
    Approval: [approvalReason ? `${approval}: ${plainText(approvalReason)}` : 'Not needed.'],
    'Not checked': [
      'None of its code was run, so it may still fail as it starts, and what it does with these powers is unknown.',
      'Permissions contain mistakes, not hostile code. Install it only if you trust its source.',
      ...(nativePrograms.length > 0 ? ['The sums come from the zip itself, so they do not show who made it.'] : []),
      ...(hasServer ? [] : ["A server's other plugins and approvals. Give its folder with --dir."]),
    ],
  };
}

function verdictOf({ wouldLoad, plugin }: ZipReport, hasServer: boolean): string {
  if (!wouldLoad) return paintOut(['bold', 'red'], 'It would not load.');
  if (hasServer) return paintOut(['bold', 'green'], 'It would load on this server.');
  const conditions = [
    ...(plugin?.approvalReason ? ['once approved'] : []),
    ...(plugin?.depends.length ? ['with the plugins that it needs'] : []),
  ];
  return paintOut(['bold', 'green'], `${['It would load', ...conditions].join(', ')}.`);
}

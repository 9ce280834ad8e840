import { ProjectError } from './project-error.ts';

export interface Template {
  /** Also its folder in `templates/`, whose files are added to those of the `common` folders. */
  readonly name: string;
  /** What else people type for it, in lower case and without punctuation. */
  readonly aliases: RegExp;
  readonly title: string;
  readonly hint: string;
  readonly defaultDir: string;
  readonly hasScripts?: true;
  /** What it needs from the registry, beyond what all do. */
  readonly tools?: readonly 'pyright'[];
}

/** The first is the default. */
export const TEMPLATES = [
  {
    name: 'plugin',
    aliases: /^(ts|typescript)plugin$|^plugin(ts|typescript)$/,
    title: 'plugin',
    hint: 'commands, events and data, shipped as a zip',
    defaultDir: 'my-plugin',
  },
  {
    name: 'library',
    aliases: /^lib$/,
    title: 'library',
    hint: 'code and assets that plugins import',
    defaultDir: 'my-library',
  },
  {
    name: 'script',
    aliases: /^(script)?(ts|typescript)(script)?$/,
    title: 'TypeScript script',
    hint: "one file, in step with the tick, on Bedrock's API",
    defaultDir: 'my-script',
    hasScripts: true,
  },
  {
    name: 'python',
    aliases: /^(script)?(py|python)(script)?$/,
    title: 'Python script',
    hint: 'one file, in step with the tick, on the same API',
    defaultDir: 'my-script',
    hasScripts: true,
    tools: ['pyright'],
  },
] as const satisfies readonly Template[];

export function findTemplate(typed: string): Template {
  const word = typed.toLowerCase().replace(/[\s_-]/g, '');
  const template = TEMPLATES.find(({ name, aliases }) => name === word || aliases.test(word));
  if (template) return template;
  const names = TEMPLATES.map(({ name }) => name).join(', ');
  throw new ProjectError(`There is no template ${JSON.stringify(typed)}. Give --template one of: ${names}.`);
}

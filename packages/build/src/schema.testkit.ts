import { manifestFields, PERMISSION_NODES, reservedNames } from '@yeow/fs-assets';
import { VERSION, WORKER_NAME } from './project.ts';

/** A schema's pattern takes no flags. */
const inAnyCase = ({ source }: RegExp): string =>
  source.replace(/(?<!\\)[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);

/** The server's own rule for a field. Its description completes "Make it ...". */
const field = (name: keyof typeof manifestFields, meaning: string): object => ({
  ...manifestFields[name],
  description: `${meaning} Value: ${manifestFields[name].description}.`,
});

/** The JSON Schema of a project's `yeow.json`. `enumDescriptions` and `errorMessage` are editors' keywords. */
export const projectSchema = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'A Yeow plugin or library',
  type: 'object',
  properties: {
    $schema: { type: 'string', description: 'The path of this schema, for editors.' },
    name: {
      ...field('name', "The plugin's name, which is also that of its folder and its commands' namespace."),
      allOf: reservedNames.map(({ pattern, owner }) => ({
        not: { pattern: inAnyCase(pattern) },
        errorMessage: `This name is reserved for ${owner}.`,
      })),
    },
    version: {
      ...field('version', "The plugin's version, which becomes part of the zip's name."),
      pattern: VERSION.source,
      default: '1.0.0',
    },
    author: field('author', 'Who wrote it.'),
    permissions: {
      description: 'What it may do beyond the game and its own folder. Operators see these before they run it.',
      type: 'array',
      default: [],
      items: {
        enum: [...PERMISSION_NODES.keys()],
        enumDescriptions: [...PERMISSION_NODES.values()].map((power) => `It may ${power}.`),
      },
    },
    depends: field('depends', 'Plugins that must run before this one can.'),
    softDepends: field('softDepends', 'Plugins that start before this one, if they are there.'),
    workers: {
      description: 'Further entry points, by name. Each is bundled as the asset workers/<name>.js.',
      type: 'object',
      default: {},
      propertyNames: { pattern: WORKER_NAME.source },
      additionalProperties: { type: 'string', description: 'Its entry file, from the project, such as src/render.ts.' },
    },
    native: {
      description: 'The programs of its native services. An operator has to approve a plugin that has any.',
      type: 'array',
      default: [],
      items: {
        type: 'object',
        required: ['serviceId', 'files'],
        properties: {
          serviceId: { type: 'string', minLength: 1, description: "The service's name." },
          files: {
            type: 'array',
            minItems: 1,
            items: { type: 'string' },
            description: 'Its programs, as paths in assets/.',
          },
          source: { type: 'string', description: "Where an operator can read the programs' source." },
        },
      },
    },
  },
  // A library has its name and version in package.json.
  if: { propertyNames: { enum: ['$schema', 'permissions', 'native'] } },
  else: { required: ['name', 'version'] },
};

import {
  bool,
  type Checked,
  choice,
  dictionary,
  either,
  limited,
  named,
  number,
  object,
  optional,
  type Shape,
  string,
  withDefault,
} from './shapes.ts';

/** Longest text, in UTF-16 units, that a task or a mod may carry. */
export const MAX_TEXT_LENGTH = 65_535;

/** The game's own horizontal bound, in blocks from the origin. */
export const MAX_COORDINATE = 30_000_000;

export const uuid = named('uuid', string);
export const key = named('Key', limited(string, { maxLength: 256 }));
export const text = named('Text', limited(string, { maxLength: MAX_TEXT_LENGTH }));
export const legacy = named('Legacy', text);

/** A translatable message (`key`, with `args`) or a formatted one (`text`). */
export interface MessageObject {
  key?: string | null;
  args?: (string | number | MessageObject)[] | null;
  text?: string | null;
}

/** MiniMessage, legacy `§` text or a message object. Null is the empty message. */
export type Message = string | MessageObject | null;

/** Shapes that contain themselves, which JSON schema can only reach by reference. */
export const recursiveSchemas = {
  messageObject: {
    type: ['string', 'number', 'object', 'null'],
    maxLength: MAX_TEXT_LENGTH,
    properties: {
      key: optional(key).schema,
      args: { type: ['array', 'null'], items: { $ref: 'messageObject' }, maxItems: 256 },
      text: optional(text).schema,
    },
  },
};

export const message: Shape<Message> = {
  schema: { ...recursiveSchemas.messageObject, type: ['string', 'object', 'null'], maxTotalLength: MAX_TEXT_LENGTH },
  notation: 'Message',
};

export const coordinate = limited(number, { minimum: -MAX_COORDINATE, maximum: MAX_COORDINATE });
export const blockCoordinate = named('int', limited(coordinate, { truncate: true }));
export const blockPosition = { x: blockCoordinate, y: blockCoordinate, z: blockCoordinate };

export const location = named(
  'Location',
  object({ x: number, y: number, z: number, yaw: number, pitch: number, world: string }),
);
export type Location = Checked<typeof location>;

/** A place whose gaps are filled from the place it replaces. */
export const locationPatchFields = {
  x: coordinate,
  y: coordinate,
  z: coordinate,
  yaw: optional(number),
  pitch: optional(number),
  world: optional(string),
};
export const locationPatch = named('LocationPatch', object(locationPatchFields));
export type LocationPatch = Checked<typeof locationPatch>;

export const blockState = named('BlockState', dictionary(either(string, number, bool)));
export type BlockState = Checked<typeof blockState>;

export const blockFace = choice('down', 'up', 'north', 'south', 'west', 'east');

export const gameMode = named('GameMode', choice('survival', 'creative', 'adventure', 'spectator'));
export type GameMode = Checked<typeof gameMode>;

export const teleportCause = named('TeleportCause', string);

export const permissionNode = limited(string, { minLength: 1, maxLength: 256 });
export const permissionDefault = choice('all', 'op', 'none');
export type PermissionDefault = Checked<typeof permissionDefault>;

export const permission = object({ node: permissionNode, default: withDefault(permissionDefault, 'op') });
export type Permission = Checked<typeof permission>;

export const callbackId = limited(string, { minLength: 1, maxLength: 128 });

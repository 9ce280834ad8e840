import { limited, named, string } from './shapes.ts';

/** In UTF-16 units. */
export const MAX_SCRIPT_EVENT_ID_LENGTH = 256;
export const MAX_SCRIPT_EVENT_MESSAGE_LENGTH = 8192;

export const scriptEventId = named('string', limited(string, { maxLength: MAX_SCRIPT_EVENT_ID_LENGTH }));
export const scriptEventMessage = named('string', limited(string, { maxLength: MAX_SCRIPT_EVENT_MESSAGE_LENGTH }));

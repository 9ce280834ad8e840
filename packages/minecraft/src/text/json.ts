import { type Component, toPlain } from '@yeow/game';
import { type Fields, head, toFields } from './fields.ts';

export type JsonComponent = Fields;

/** Half of the 32,767 characters of a status reply; the icon and the player sample need the rest. */
const MAX_JSON_LENGTH = 16_384;

/** Short enough even if each unit needs a six-character escape. */
const MAX_PLAIN_LENGTH = 2_700;

/** For the status reply and the login state's disconnect. Too long a component goes as the start of its plain text. */
export function toJson(component: Component): JsonComponent {
  const fields = toFields(component);
  return JSON.stringify(fields).length > MAX_JSON_LENGTH
    ? { text: head(toPlain(component), MAX_PLAIN_LENGTH) }
    : fields;
}

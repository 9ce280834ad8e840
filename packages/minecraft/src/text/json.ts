import { type Component, type TextFields, textHead, textToFields, toPlain } from '@yeow/game';

export type JsonComponent = TextFields;

/** Half of the 32,767 characters of a status reply; the icon and the player sample need the rest. */
const MAX_JSON_LENGTH = 16_384;

/** Short enough even if each unit needs a six-character escape. */
const MAX_PLAIN_LENGTH = 2_700;

/** For the status reply and the login state's disconnect. Too long a component goes as the start of its plain text. */
export function toJson(component: Component): JsonComponent {
  const fields = textToFields(component);
  return JSON.stringify(fields).length > MAX_JSON_LENGTH
    ? { text: textHead(toPlain(component), MAX_PLAIN_LENGTH) }
    : fields;
}

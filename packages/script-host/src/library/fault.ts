/** Something wrong with a script's files. The message begins with the file's name, and says what to do. */
export class ScriptFault extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

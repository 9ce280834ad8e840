/** Where the engine's parts report. A message is plain text, and may hold anything that a player or plugin wrote. */
export interface Log {
  info(message: string): void;
  warn(message: string): void;
  error(message: string): void;
}

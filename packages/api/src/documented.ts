/**
 * Adds hover text to a type derived from the catalogue, whose members have none. `Docs` declares each member as
 * `readonly name?: unknown`, which an intersection leaves with its own type and modifiers.
 */
export type Documented<T, Docs> = T & Pick<Docs, keyof T & keyof Docs>;

import { toLegacy } from '../text/index.ts';

/** Replays updates as a vanilla client keeps its scoreboard. It throws where that would disconnect, or warn. */
export function scoreboardAfter(updates) {
  const objectives = new Map();
  const slots = new Map();
  const teams = new Map();
  const teamOf = new Map();
  const known = (table, name) => {
    if (!table.has(name)) throw new Error(`There is no ${name}`);
    return table.get(name);
  };
  const put = (table, name, isNew, fresh) => {
    if (isNew && table.has(name)) throw new Error(`${name} exists`);
    if (isNew) table.set(name, fresh);
    return known(table, name);
  };
  const drop = (table, name, users) => {
    known(table, name);
    table.delete(name);
    for (const [key, used] of users) if (used === name) users.delete(key);
  };
  const steps = {
    objective: ({ name, isNew, title }) =>
      Object.assign(put(objectives, name, isNew, { scores: {} }), { title: toLegacy(title) }),
    objectiveGone: ({ name }) => drop(objectives, name, slots),
    slot: ({ slot, objective }) =>
      objective ? known(objectives, objective) && slots.set(slot, objective) : slots.delete(slot),
    scores(update) {
      const { scores } = known(objectives, update.objective);
      for (const { entry, value, text } of update.scores) {
        if (value === undefined) delete scores[entry];
        else scores[entry] = text ? [value, toLegacy(text)] : value;
      }
    },
    teams(update) {
      for (const { name, isNew, prefix } of update.teams) put(teams, name, isNew, {}).prefix = toLegacy(prefix);
    },
    teamGone: ({ name }) => drop(teams, name, teamOf),
    teamJoined: ({ name, entries }) => known(teams, name) && entries.map((entry) => teamOf.set(entry, name)),
    teamLeft({ name, entries }) {
      for (const entry of entries) {
        if (teamOf.get(entry) !== name) throw new Error(`${entry} is not in ${name}`);
        teamOf.delete(entry);
      }
    },
  };
  for (const update of updates) steps[update.kind]?.(update);
  const entriesOf = (name) => [...teamOf.keys()].filter((entry) => teamOf.get(entry) === name).sort();
  return {
    slots: Object.fromEntries(Array.from(slots, ([slot, name]) => [slot, objectives.get(name)])),
    teams: Object.fromEntries(Array.from(teams, ([name, { prefix }]) => [name, { prefix, entries: entriesOf(name) }])),
  };
}

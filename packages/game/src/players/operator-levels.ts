import type { Permissions } from '../permissions/permissions.ts';
import type { Roster } from './roster.ts';

/** Tells each client its operator level, which unlocks the game mode switcher and the operators' items. */
export class OperatorLevels {
  readonly #roster: Roster;
  readonly #permissions: Permissions;

  constructor(roster: Roster, permissions: Permissions) {
    this.#roster = roster;
    this.#permissions = permissions;
  }

  flush(): void {
    for (const player of this.#roster.online) {
      const level = this.#permissions.levelOf(player.uuid);
      if (level === player.shownOperatorLevel) continue;
      player.shownOperatorLevel = level;
      player.session.send({ kind: 'operatorLevel', player, level });
    }
  }
}

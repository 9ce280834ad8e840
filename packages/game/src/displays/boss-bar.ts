import { randomUUID } from 'node:crypto';
import type { Caller, CheckedParams } from '@yeow/catalogue';
import { type Session, sendToAll } from '../players/session.ts';
import { parseText } from '../text/index.ts';

export type BarFlag = CheckedParams<'bossbar.addFlag'>['flag'];
export type BarLook = Readonly<Omit<CheckedParams<'bossbar.create'>, 'id'> & Record<BarFlag, boolean>>;

/** One bar, and what its viewers have been told of it. */
export class BossBar {
  readonly owner: Caller;
  /** What clients know it by. */
  readonly #id = randomUUID();
  readonly #members = new Set<Session>();
  readonly #viewers = new Set<Session>();
  #look: BarLook;
  #told: BarLook;
  #isChanged = false;

  constructor(owner: Caller, look: BarLook) {
    this.owner = owner;
    this.#look = look;
    this.#told = look;
  }

  change(changes: Partial<BarLook>): void {
    this.#look = { ...this.#look, ...changes };
    this.#isChanged = true;
  }

  add(session: Session): void {
    this.#members.add(session);
    this.#isChanged = true;
  }

  remove(session: Session): void {
    if (this.#members.delete(session)) this.#isChanged = true;
  }

  removeAll(): void {
    this.#members.clear();
    this.#isChanged = true;
  }

  flush(): void {
    if (!this.#isChanged) return;
    this.#isChanged = false;
    const id = this.#id;
    const look = this.#look;
    const wanted = look.visible ? this.#members : new Set<Session>();

    const leaving = this.#viewers.difference(wanted);
    sendToAll(leaving, { kind: 'barHidden', id, look });
    for (const session of leaving) this.#viewers.delete(session);

    if (this.#viewers.size > 0) this.#tellChanges();
    this.#told = look;

    const coming = wanted.difference(this.#viewers);
    if (coming.size > 0) sendToAll(coming, { kind: 'barShown', id, look, title: parseText(look.title) });
    for (const session of coming) this.#viewers.add(session);
  }

  #tellChanges(): void {
    const id = this.#id;
    const look = this.#look;
    const differs = (...names: (keyof BarLook)[]) => names.some((name) => look[name] !== this.#told[name]);
    if (differs('title')) sendToAll(this.#viewers, { kind: 'barTitled', id, look, title: parseText(look.title) });
    if (differs('progress')) sendToAll(this.#viewers, { kind: 'barFilled', id, look });
    if (differs('color', 'style')) sendToAll(this.#viewers, { kind: 'barStyled', id, look });
    if (differs('DARKEN_SKY', 'PLAY_BOSS_MUSIC', 'CREATE_FOG'))
      sendToAll(this.#viewers, { kind: 'barFlagged', id, look });
  }
}

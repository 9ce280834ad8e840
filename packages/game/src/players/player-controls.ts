import type { Action, ActionQueue } from '../actions/action-queue.ts';
import { type Building, buildingControls } from '../building/index.ts';
import { type Chat, isTypeable, MAX_CHAT_LENGTH } from '../chat/chat.ts';
import { type Commands, MAX_COMMAND_LENGTH } from '../commands/commands.ts';
import type { Completion } from '../commands/completion.ts';
import type { Displays } from '../displays/index.ts';
import type { Drops } from '../drops/index.ts';
import type { Windows } from '../inventories/index.ts';
import type { Actor } from './actor.ts';
import type { Controls, Move, OwnControls } from './controls.ts';
import { isPossible, type Movement } from './movement.ts';
import type { Player } from './player.ts';
import { sendToAll } from './session.ts';
import type { Stay } from './stays.ts';

/** The features that a player's actions go to. */
export interface Rules {
  readonly movement: Movement;
  readonly building: Building;
  readonly chat: Chat;
  readonly commands: Commands;
  readonly completion: Completion;
  readonly windows: Windows;
  readonly drops: Drops;
  readonly displays: Displays;
}

interface QueuedMove {
  move: Move;
  packets: number;
  readonly placements: number;
  readonly action: Action;
}

/** Each feature adds the controls that it has rules for. */
export function controlsOf(stay: Stay, rules: Rules): Controls {
  const own = new PlayerControls(stay, rules);
  const { actor } = own;
  const others = [
    rules.windows.controlsOf(actor),
    rules.drops.controlsOf(actor),
    rules.displays.controlsOf(actor),
  ] as const;
  return Object.assign(Object.assign(own, buildingControls(actor, rules)), ...others);
}

/** Checks what a client sends, and queues it as that player's actions. */
class PlayerControls implements OwnControls {
  readonly actor: Actor;
  readonly #stay: Stay;
  readonly #player: Player;
  readonly #queue: ActionQueue;
  readonly #rules: Rules;
  #latestMove: QueuedMove | undefined;
  #latestSneaking = false;
  readonly #kickFlyer = (): void => this.#stay.kick({ text: 'Flying is not enabled on this server' });

  constructor(stay: Stay, rules: Rules) {
    this.#stay = stay;
    this.#player = stay.player;
    this.#queue = stay.queue;
    this.#rules = rules;
    this.actor = {
      player: stay.player,
      submit: (action) => this.#submit(action),
      check: (holds, otherwise) => this.#check(holds, otherwise),
    };
  }

  move(move: Move): void {
    if (!this.#check(isPossible(move), 'Invalid movement')) return;
    const player = this.#player;
    const latest = this.#latestMove;
    if (latest && latest.action === this.#queue.last && latest.placements === player.placements) {
      const { position = latest.move.position, look = latest.move.look, onGround } = move;
      latest.move = { position, look, onGround };
      latest.packets++;
      return;
    }
    const queued: QueuedMove = {
      move,
      packets: 1,
      placements: player.placements,
      action: () =>
        queued.placements === player.placements &&
        this.#rules.movement.move(player, queued.move, queued.packets, this.#kickFlyer),
    };
    this.#latestMove = queued;
    this.#submit(queued.action);
  }

  setSneaking(sneaking: boolean): void {
    // A client repeats this with every movement key, and each action in the queue keeps two moves from coalescing.
    if (sneaking === this.#latestSneaking) return;
    this.#latestSneaking = sneaking;
    this.#submit(() => this.#pose('isSneaking', sneaking));
  }

  setSprinting(sprinting: boolean): void {
    this.#submit(() => this.#pose('isSprinting', sprinting));
  }

  setFlying(flying: boolean): void {
    const player = this.#player;
    this.#submit(() => {
      if (player.gameMode === 'creative') this.#pose('isFlying', flying);
      else if (flying !== player.isFlying) player.session.send({ kind: 'abilities', player });
    });
  }

  chat(message: string): void {
    if (this.#checkText(message, MAX_CHAT_LENGTH) && message.trim() !== '') {
      this.#submit(() => this.#rules.chat.speak(this.#player, message));
    }
  }

  command(line: string): void {
    if (this.#checkText(line, MAX_COMMAND_LENGTH)) this.#submit(() => this.#rules.commands.runAs(this.#player, line));
  }

  complete(requestId: number, text: string): void {
    if (this.#checkText(text, MAX_COMMAND_LENGTH)) this.#rules.completion.request(this.#player, requestId, text);
  }

  leave(): void {
    this.#stay.end();
  }

  #pose(flag: 'isSneaking' | 'isSprinting' | 'isFlying', value: boolean): void {
    const player = this.#player;
    if (player[flag] === value) return;
    player[flag] = value;
    sendToAll(player.watchers, { kind: 'posed', player });
  }

  #submit(action: Action): void {
    if (this.#stay.hasEnded) return;
    this.#check(this.#queue.submit(action), 'Too many actions are waiting for plugins');
  }

  #checkText(text: string, maxLength: number): boolean {
    return (
      this.#check(text.length <= maxLength, `Message longer than ${maxLength} characters`) &&
      this.#check(isTypeable(text), 'Illegal characters in chat')
    );
  }

  #check(holds: boolean, otherwise: string): boolean {
    if (!holds) this.#stay.kick({ text: otherwise });
    return holds;
  }
}

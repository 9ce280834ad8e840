import type { Action, ActionQueue } from '../actions/action-queue.ts';
import type { Building } from '../building/building.ts';
import { type Chat, isTypeable, MAX_CHAT_LENGTH } from '../chat/chat.ts';
import { type Commands, MAX_COMMAND_LENGTH } from '../commands/commands.ts';
import type { Completion } from '../commands/completion.ts';
import type { Materials } from '../materials/materials.ts';
import type { BlockPosition } from '../world/dimensions.ts';
import type { BlockClick, Controls, DigStage, Move } from './controls.ts';
import { type Hand, HOTBAR_SIZE, OFF_HAND_SLOT } from './inventory.ts';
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
  readonly materials: Materials;
}

interface QueuedMove {
  move: Move;
  packets: number;
  readonly placements: number;
  readonly action: Action;
}

/** Checks what a client sends, and queues it as that player's actions. */
export class PlayerControls implements Controls {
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

  swing(hand: Hand): void {
    sendToAll(this.#player.watchers, { kind: 'swung', player: this.#player, hand });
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

  dig(stage: DigStage, position: BlockPosition, sequence: number): void {
    this.#submit(() => this.#rules.building.dig(this.#player, stage, position, sequence));
  }

  useOnBlock(click: BlockClick, sequence: number): void {
    this.#submit(() => this.#rules.building.place(this.#player, click, sequence));
  }

  useItem(sequence: number): void {
    this.#submit(() => this.#player.session.send({ kind: 'settled', sequence }));
  }

  holdSlot(slot: number): void {
    if (!this.#check(slot >= 0 && slot < HOTBAR_SIZE, 'Invalid hotbar slot')) return;
    this.#submit(() => {
      this.#player.inventory.heldSlot = slot;
      this.#showEquipment();
    });
  }

  swapHands(): void {
    this.#submit(() => {
      this.#player.inventory.swapHands();
      this.#showInventory();
      this.#showEquipment();
    });
  }

  conjure(slot: number, itemId: number, count: number): void {
    const { inventory } = this.#player;
    const type = this.#rules.materials.items[itemId];
    const stack = type && count > 0 && count <= type.stackSize ? { type, count } : undefined;
    const isValid = slot >= 0 && slot <= OFF_HAND_SLOT && (stack || count === 0);
    this.#submit(() => {
      if (!isValid || this.#player.gameMode !== 'creative') return this.#showInventory();
      inventory.conjure(slot, stack);
      this.#showEquipment();
    });
  }

  pickBlock(position: BlockPosition): void {
    this.#submit(() => {
      const item = this.#rules.building.itemAt(this.#player, position);
      if (!item || this.#player.gameMode !== 'creative') return;
      this.#player.inventory.pick(item);
      this.#showInventory();
      this.#showEquipment();
    });
  }

  rearrange(): void {
    this.#submit(() => this.#showInventory());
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

  #showInventory(): void {
    this.#player.session.send({ kind: 'inventory', player: this.#player });
  }

  #showEquipment(): void {
    sendToAll(this.#player.watchers, { kind: 'equipped', player: this.#player });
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

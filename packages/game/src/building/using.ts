import type { Eventually } from '../actions/eventually.ts';
import { playSound } from '../effects/sounds.ts';
import type { Player } from '../players/player.ts';
import type { SignSide } from '../signs/index.ts';
import type { Answer } from './answer.ts';
import type { Block } from './blocks.ts';
import type { BlockClick } from './controls.ts';
import { directionOf, FACES, heading, opposite } from './faces.ts';
import { partnerOf, withPartner } from './pairs.ts';
import type { Parts } from './parts.ts';

type Use = (block: Block, player: Player, parts: Parts, answer: Answer) => Eventually<unknown>;

/** A client gives these the click, and places nothing. Those without a use here do nothing with it. */
const USES: readonly (readonly [RegExp, Use])[] = [
  [/(?<!^iron)_(door|trapdoor|fence_gate)$/, swing],
  [/^lever$/, flip],
  [/_bed$/, sleep],
  [/_sign$/, edit],
  [
    /(chest|shulker_box|furnace)$|^(barrel|hopper|dispenser|dropper|smoker|brewing_stand|crafter|crafting_table)$/,
    (block, player, { windows }) => windows.openBlock(player, block.position),
  ],
  [/anvil$|^((enchanting|cartography|smithing)_table|loom|stonecutter|grindstone|beacon|lectern)$/, () => {}],
  [
    /_button$|^potted_|^(note_block|repeater|comparator|daylight_detector|bell|(flower|decorated)_pot|dragon_egg)$/,
    () => {},
  ],
];

/** What a block does with a click. Undefined if it leaves the click to the held item. */
export function useOf({ isSneaking, inventory }: Player, block: Block, { hand, face }: BlockClick): Use | undefined {
  const held = inventory.inHand('main');
  if (hand === 'off' || (isSneaking && (held || inventory.inHand('off')))) return undefined;
  const chainsSigns = face === 'down' && [block, held?.type].every((each) => each?.name.endsWith('_hanging_sign'));
  return chainsSigns ? undefined : USES.find(([names]) => names.test(block.name))?.[1];
}

function swing(block: Block, player: Player): void {
  const open = !block.properties.open;
  const ahead = heading(player.location.yaw);
  // A gate opens away from the player.
  const turns = open && block.name.endsWith('_gate') && block.facing === opposite(ahead);
  for (const part of withPartner(block)) part.with(turns ? { open, facing: ahead } : { open }).write();
  // The player's own client has made this sound already.
  sound(block, `${soundFamilyOf(block.name)}.${open ? 'open' : 'close'}`, 1, 1, player);
}

function soundFamilyOf(name: string): string {
  const kind = /(trapdoor|door|fence_gate)$/.exec(name)?.[0] as string;
  if (name.includes('copper')) return `copper_${kind}`;
  if (/^(crimson|warped)_/.test(name)) return `nether_wood_${kind}`;
  const wood = /^(bamboo|cherry)_/.exec(name)?.[0];
  if (wood) return `${wood}wood_${kind}`;
  return kind === 'fence_gate' ? kind : `wooden_${kind}`;
}

function flip(block: Block): void {
  const powered = !block.properties.powered;
  block.with({ powered }).write();
  sound(block, 'lever.click', 0.3, powered ? 0.6 : 0.5);
}

function sleep(block: Block, player: Player, { life }: Parts): Eventually<unknown> {
  const head = block.properties.part === 'head' ? block : partnerOf(block);
  return head && life.useBed(player, head.position);
}

function edit(block: Block, player: Player, { signs }: Parts, answer: Answer): void {
  answer.afterwards = () => signs.openEditor(player, block.position, sideFacing(block, player));
}

function sideFacing(sign: Block, { location }: Player): SignSide {
  const { rotation } = sign.properties;
  const front = typeof rotation === 'number' ? directionOf({ yaw: rotation * 22.5, pitch: 0 }) : FACES[sign.facing];
  const ahead = (location.x - sign.center.x) * front.x + (location.z - sign.center.z) * front.z;
  // A wall sign's board is at the back of its block.
  return ahead >= (sign.name.endsWith('_wall_sign') ? -0.4375 : 0) ? 'front' : 'back';
}

function sound({ world, center }: Block, name: string, volume: number, pitch: number, except?: Player): void {
  playSound(world, center, `block.${name}`, { volume, pitch, except });
}

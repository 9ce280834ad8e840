import { MAX_WORLD_FIGURES, type RegionSurvey } from '@yeow/engine';
import type { Findings, Severity } from './findings.ts';
import { plural } from './plural.ts';

interface Advice {
  readonly severity: Severity;
  readonly message: string;
  readonly remedy: string;
  /** The names of the blocks that are counted under it. Without them, storage knows what to count. */
  readonly blocks?: RegExp;
}

const problem = (message: string, remedy: string): Advice => ({ severity: 'problem', message, remedy });
const warning = (message: string, remedy: string, blocks?: RegExp): Advice => ({
  severity: 'warning',
  message,
  remedy,
  blocks,
});
const note = (message: string, remedy: string, blocks?: RegExp): Advice => ({
  severity: 'note',
  message,
  remedy,
  blocks,
});

const ON_CLICK = 'A plugin or script can give them a job, on playerInteract.';
const FROM_BACKUP = 'Restore their region files from a backup before the next start.';

/** By kind, in the order of the report. */
export const ADVICE: Readonly<Record<string, Advice>> = {
  'regions-unreadable': problem('Region files cannot be read.', 'Make them files that the server may read.'),
  'chunks-damaged': problem(
    'Chunks are damaged. The server copies each to corrupt/, and puts fresh terrain in its place.',
    FROM_BACKUP,
  ),
  'chunks-refused': problem(
    'Chunks would be refused. They stay as they are, and players see them empty.',
    'Do what their causes say, on a copy of the world.',
  ),
  'entity-chunks-damaged': problem('Chunks in entities/ are damaged, so their entities are left out.', FROM_BACKUP),
  'entity-chunks-refused': problem(
    'Chunks in entities/ would be refused, so their entities are left out.',
    'Have vanilla or Paper 1.21.11 save them.',
  ),
  'command-blocks': warning(
    'Command blocks never run.',
    'Put their commands into a script: see docs/scripts.md.',
    /command_block$/,
  ),
  'sign-commands': warning('Signs have click commands, which never run.', ON_CLICK),
  redstone: warning(
    'Redstone carries no power. These blocks stay as they were saved.',
    'Have a plugin or script set the blocks that the circuit would change.',
    /^(redstone_(wire|torch|wall_torch|lamp)|repeater|comparator|observer|(sticky_|moving_)?piston|dispenser|dropper|crafter|iron_(trap)?door)$|copper_bulb$/,
  ),
  switches: warning(
    'Buttons, levers, plates and sensors power nothing.',
    'A plugin or script can answer a click or a step, on playerInteract.',
    /_(button|pressure_plate)$|sculk_sensor$|^(lever|tripwire_hook|daylight_detector|target)$/,
  ),
  hoppers: warning(
    'Hoppers hold items, and move none.',
    'A plugin can move items with inventory.transfer.',
    /^hopper$/,
  ),
  spawners: warning(
    'Spawners spawn nothing, and vaults do not open.',
    'Spawn mobs from a plugin or script: see docs/mobs.md.',
    /^((trial_)?spawner|vault|creaking_heart)$/,
  ),
  portals: warning(
    'Portals lead nowhere.',
    'Have a plugin or script teleport the players who walk into them.',
    /_portal$|^end_gateway$/,
  ),
  rails: warning('Minecarts ignore rails.', 'A plugin can move an entity along a route, with a player on it.', /rail$/),
  'loot-tables': warning(
    'Loot tables are never rolled, so these blocks give none of their loot.',
    'Open them once in vanilla or Paper, or fill them from a plugin.',
  ),
  workstations: note(
    'Workstations do nothing, but for crafting tables, furnaces and campfires.',
    ON_CLICK,
    /(anvil|cauldron)$|^((enchanting|cartography|smithing)_table|loom|stonecutter|grindstone|brewing_stand|composter|lectern)$/,
  ),
  'inert-blocks': note(
    'These blocks show, and do not do their job.',
    ON_CLICK,
    /cake$|^(beacon|conduit|jukebox|note_block|bell|respawn_anchor|beehive|bee_nest|sculk_(shrieker|catalyst)|structure_block|jigsaw)$/,
  ),
  'entities-not-imported': warning(
    'Mobs and other entities are not imported. They stay in the files.',
    'Spawn those that you need with /summon, or from a plugin or script.',
  ),
  'entities-left-out': warning(
    'Frames, paintings, stands or displays are left out.',
    'Replace or remove them in vanilla or Paper.',
  ),
  'entities-simplified': note(
    'Imported entities will look different.',
    'Look at them after the first start: docs/storage.md lists what each type keeps.',
  ),
};

export function kindOfBlock(name: string): string | undefined {
  return Object.keys(ADVICE).find((kind) => ADVICE[kind]?.blocks?.test(name));
}

export function reportSightings(findings: Findings, { chunks, tallies }: RegionSurvey): void {
  const imported = tallies.get('entities-imported')?.total.count ?? 0;
  findings.summary = `${plural(chunks, 'chunk')}${imported > 0 ? `, ${plural(imported, 'decoration')}` : ''}`;
  for (const [kind, { severity, message, remedy }] of Object.entries(ADVICE)) {
    const tally = tallies.get(kind);
    if (!tally) continue;
    const counts = [...tally.byName]
      .map(([name, { count }]) => ({ name: name.replace(/^minecraft:/, ''), count }))
      .sort((a, b) => b.count - a.count || (a.name < b.name ? -1 : 1));
    findings.add(severity, kind, message, remedy, { ...tally.total, counts });
  }
  if (imported > MAX_WORLD_FIGURES) {
    const message = `A world imports ${plural(MAX_WORLD_FIGURES, 'decoration')} at most, from its spawn outwards.`;
    const count = imported - MAX_WORLD_FIGURES;
    findings.add('warning', 'entities-over-limit', message, 'Remove some in vanilla or Paper.', { count });
  }
}

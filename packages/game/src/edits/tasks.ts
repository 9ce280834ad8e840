import { type GameTasks, TaskError } from '@yeow/catalogue';
import { type Storage, StorageError } from '@yeow/storage';
import { andThen } from '../actions/eventually.ts';
import type { Immediacy } from '../actions/immediacy.ts';
import type { Materials } from '../materials/materials.ts';
import type { Worlds } from '../worlds/worlds.ts';
import { boxAt, boxBetween, volumeOf } from './box.ts';
import type { Edits } from './edits.ts';
import { fill } from './fill.ts';
import { fromRegion, requireRegionSize, toRegion } from './regions.ts';
import { readVolume, writeVolume } from './volumes.ts';

interface Parts {
  readonly worlds: Worlds;
  readonly edits: Edits;
  readonly materials: Materials;
  readonly storage: Storage;
  readonly immediacy: Immediacy;
}

export const editTasks = ({ worlds, edits, materials, storage, immediacy }: Parts) =>
  ({
    'world.fill': ({ world, from, to, blockType, state, replace }, caller) => {
      const replaced = replace && new Set(replace.map((type) => materials.block(type)));
      return fill(edits.by(caller), worlds.get(world), boxBetween(from, to), {
        state: materials.stateOf(blockType, state),
        replaces: replaced ? (old) => replaced.has(materials.typeOf(old)) : undefined,
      });
    },
    'world.readRegion': ({ world, from, to }, caller) => {
      const box = boxBetween(from, to);
      requireRegionSize(volumeOf(box));
      return andThen(readVolume(edits.by(caller), worlds.get(world), box), (volume) => toRegion(volume, materials));
    },
    'world.writeRegion': (params, caller) => {
      const world = worlds.get(params.world);
      const skipped = params.skipAir ? materials.airStates : undefined;
      return andThen(fromRegion(params, materials, immediacy), (volume) =>
        writeVolume(edits.by(caller), world, params.at, volume, skipped),
      );
    },
    'world.paste': ({ world: name, at, schematic: file, anchor, skipAir }, caller) => {
      const world = worlds.get(name);
      const reading = storage.schematics.read(Buffer.from(file, 'base64')).catch((error: unknown) => {
        throw error instanceof StorageError ? new TaskError(error.message) : error;
      });
      return reading.then(async (schematic) => {
        const { x, y, z } = schematic.offset;
        const corner = anchor === 'corner' ? at : { x: at.x + x, y: at.y + y, z: at.z + z };
        const changed = await writeVolume(
          edits.by(caller),
          world,
          corner,
          schematic,
          skipAir ? materials.airStates : undefined,
        );
        const { min: from, max: to } = boxAt(corner, schematic);
        return { from, to, changed };
      });
    },
  }) satisfies Partial<GameTasks>;

import type { Exports } from '../describe/module.ts';
import { attributeFacades } from './attributes.ts';
import { EntityComponentTypes } from './component-types.ts';
import {
  EntityComponent,
  EntityEnderInventoryComponent,
  EntityInventoryComponent,
  EntityItemComponent,
} from './components.ts';
import { Entity } from './entity.ts';
import { EntityEquippableComponent, EquipmentSlot } from './equipment.ts';
import { GameMode } from './game-mode.ts';
import { CommandPermissionLevel, Player, PlayerPermissionLevel } from './player.ts';
import { ScreenDisplay } from './screen-display.ts';

export const entityExports: Exports = {
  facades: [
    Entity,
    Player,
    ScreenDisplay,
    EntityComponent,
    EntityInventoryComponent,
    EntityEnderInventoryComponent,
    EntityEquippableComponent,
    EntityItemComponent,
    ...attributeFacades,
  ],
  enums: [GameMode, EquipmentSlot, EntityComponentTypes, PlayerPermissionLevel, CommandPermissionLevel],
};

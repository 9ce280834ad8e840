import type { Exports } from '../describe/module.ts';
import { attributeFacades } from './attributes.ts';
import { damageCause, healCause } from './causes.ts';
import { EntityComponentTypes } from './component-types.ts';
import {
  EntityComponent,
  EntityEnderInventoryComponent,
  EntityInventoryComponent,
  EntityItemComponent,
} from './components.ts';
import { effectFacades } from './effects.ts';
import { Entity } from './entity.ts';
import { EntityType, EntityTypes } from './entity-type.ts';
import { EntityEquippableComponent, EquipmentSlot } from './equipment.ts';
import { GameMode } from './game-mode.ts';
import { CommandPermissionLevel, Player, PlayerPermissionLevel } from './player.ts';
import { ScreenDisplay } from './screen-display.ts';
import { stateComponents } from './state-components.ts';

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
    ...stateComponents,
    ...effectFacades,
    EntityType,
    EntityTypes,
  ],
  enums: [
    GameMode,
    EquipmentSlot,
    EntityComponentTypes,
    PlayerPermissionLevel,
    CommandPermissionLevel,
    damageCause,
    healCause,
  ],
};

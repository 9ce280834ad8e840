import type { Exports } from '../describe/module.ts';
import { bodySignals } from './body-signals.ts';
import { buildingSignals } from './building-signals.ts';
import { clickSignals } from './click-signals.ts';
import { combatSignals } from './combat-signals.ts';
import { entitySignals, initializationCause } from './entity-signals.ts';
import { signalGroup } from './facades.ts';
import { itemSignals } from './item-signals.ts';
import { natureSignals } from './nature-signals.ts';
import { serverSignals } from './server-signals.ts';
import type { Signals } from './signal.ts';
import { staySignals } from './stay-signals.ts';
import { scriptEventSource, systemSignals } from './system-signals.ts';

export { systemSignals };
export const worldSignals: Signals = {
  ...staySignals,
  ...bodySignals,
  ...buildingSignals,
  ...clickSignals,
  ...itemSignals,
  ...entitySignals,
  ...combatSignals,
  ...natureSignals,
  ...serverSignals,
};

const worldBefore = signalGroup(
  'World',
  'before',
  worldSignals,
  'effectAdd entityRemove entityTamed weatherChange worldInitialize',
);
const worldAfter = signalGroup(
  'World',
  'after',
  worldSignals,
  `dataDrivenEntityTrigger effectAdd entityContainerClosed entityContainerOpened entityHealthChanged entityLoad
  entityRemove entityTamed entityUpgrade gameRuleChange itemReleaseUse itemStartUse itemStartUseOn itemStopUse
  itemStopUseOn pistonActivate playerButtonInput playerCancelBreakingBlock playerEmote playerHotbarSelectedSlotChange
  playerInputModeChange playerInputPermissionCategoryChange playerInventoryItemChange playerStartBreakingBlock
  playerSwingStart pressurePlatePop soundCompleted targetBlockHit weatherChange`,
);
const systemBefore = signalGroup('System', 'before', systemSignals, '');
const systemAfter = signalGroup('System', 'after', systemSignals, '');

export const worldEvents = { beforeEvents: worldBefore.property, afterEvents: worldAfter.property };
export const systemEvents = { beforeEvents: systemBefore.property, afterEvents: systemAfter.property };

export const signalExports: Exports = {
  facades: [worldBefore, worldAfter, systemBefore, systemAfter].flatMap(({ facades }) => facades),
  enums: [scriptEventSource, initializationCause],
};

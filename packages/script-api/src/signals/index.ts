import type { Exports } from '../describe/module.ts';
import { bodySignals, damageCause } from './body-signals.ts';
import { buildingSignals } from './building-signals.ts';
import { clickSignals } from './click-signals.ts';
import { signalGroup } from './facades.ts';
import { itemSignals } from './item-signals.ts';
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
  ...serverSignals,
};

const worldBefore = signalGroup(
  'World',
  'before',
  worldSignals,
  `effectAdd entityHeal entityHurt entityRemove entityTamed explosion playerInteractWithEntity weatherChange
  worldInitialize`,
);
const worldAfter = signalGroup(
  'World',
  'after',
  worldSignals,
  `blockExplode dataDrivenEntityTrigger effectAdd entityContainerClosed entityContainerOpened entityHeal
  entityHealthChanged entityHitEntity entityHurt entityLoad entityRemove entitySpawn entityTamed entityUpgrade explosion
  gameRuleChange itemCompleteUse itemReleaseUse itemStartUse itemStartUseOn itemStopUse itemStopUseOn pistonActivate
  playerButtonInput playerCancelBreakingBlock playerEmote playerHotbarSelectedSlotChange playerInputModeChange
  playerInputPermissionCategoryChange playerInteractWithEntity playerInventoryItemChange playerStartBreakingBlock
  playerSwingStart pressurePlatePop projectileHitBlock projectileHitEntity soundCompleted targetBlockHit weatherChange`,
);
const systemBefore = signalGroup('System', 'before', systemSignals, '');
const systemAfter = signalGroup('System', 'after', systemSignals, '');

export const worldEvents = { beforeEvents: worldBefore.property, afterEvents: worldAfter.property };
export const systemEvents = { beforeEvents: systemBefore.property, afterEvents: systemAfter.property };

export const signalExports: Exports = {
  facades: [worldBefore, worldAfter, systemBefore, systemAfter].flatMap(({ facades }) => facades),
  enums: [scriptEventSource, damageCause],
};

export {
  type AccessOptions,
  type AddressBan,
  type Ban,
  DEFAULT_GROUP,
  type Directory,
  type Grants,
  type GroupTable,
  isPlayerName,
  normalAddress,
  type Operators,
  offlineProfile,
  openStorage,
  type PlayerBan,
  type Profile,
  type ProfileProperty,
  type StoredList,
  type WorldPlan,
} from '@yeow/game';
export { DEFAULT_SCRIPT_SETTINGS, findInconsistencies, type ScriptSettings } from '@yeow/scheduler';
export { type Storage, StorageError } from '@yeow/storage';
export { Engine, type EngineOptions, type EngineSettings, type TickReport } from './engine.ts';

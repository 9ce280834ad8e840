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
  type PlayerBan,
  type Profile,
  type ProfileProperty,
  type StoredList,
} from '@yeow/game';
export { Engine, type EngineOptions, type EngineSettings, type TickReport } from './engine.ts';

export { equipment } from './equipment.ts';
export { windowListeners } from './listeners.ts';
export { windowPackets } from './packets.ts';

import type { Controls, PackStatus, ScreenUpdate } from '@yeow/game';
import type { Listeners, PacketTable } from '../play/packet.ts';
import { toNbt } from '../text/index.ts';

const STOP = { all: 0, byName: 2 };

const PACK_STATUSES: readonly PackStatus[] = [
  'SUCCESSFULLY_LOADED',
  'DECLINED',
  'FAILED_DOWNLOAD',
  'ACCEPTED',
  'DOWNLOADED',
  'INVALID_URL',
  'FAILED_RELOAD',
  'DISCARDED',
];

export const screenPackets: PacketTable<ScreenUpdate> = {
  actionBar: ({ text }) => [['action_bar', { text: toNbt(text) }]],
  // It is the title that starts the showing, so it goes last.
  title: ({ title, subtitle, fadeIn, stay, fadeOut }) => [
    ['set_title_time', { fadeIn, stay, fadeOut }],
    ['set_title_subtitle', { text: toNbt(subtitle) }],
    ['set_title_text', { text: toNbt(title) }],
  ],
  titlePart: ({ part, text }) => [[part === 'title' ? 'set_title_text' : 'set_title_subtitle', { text: toNbt(text) }]],
  titleTimes: ({ fadeIn, stay, fadeOut }) => [['set_title_time', { fadeIn, stay, fadeOut }]],
  titleCleared: ({ resetsTimes }) => [['clear_titles', { reset: resetsTimes }]],
  tabHeader: ({ header, footer }) => [['playerlist_header', { header: toNbt(header), footer: toNbt(footer) }]],
  packOffered: ({ id, url, hash, isForced, prompt }) => [
    ['remove_resource_pack', {}],
    ['add_resource_pack', { uuid: id, url, hash, forced: isForced, promptMessage: prompt && toNbt(prompt) }],
  ],
  soundStopped: ({ key }) => [['stop_sound', { flags: key === undefined ? STOP.all : STOP.byName, sound: key }]],
};

interface ScreenPackets {
  resource_pack_receive: { uuid: string; result: number };
}

export const displayListeners = (controls: Controls): Listeners<ScreenPackets> => ({
  resource_pack_receive: ({ uuid, result }) => {
    const status = PACK_STATUSES[result];
    if (status) controls.reportOnPack(uuid, status);
  },
});

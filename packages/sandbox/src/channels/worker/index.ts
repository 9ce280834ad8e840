import type { Channel, ChannelContext } from '../channel.ts';
import { openInside } from './inside.ts';
import { ParentChannel } from './parent-channel.ts';

export { prepareWorker } from './inside.ts';

export function openWorker(context: ChannelContext): Channel {
  return context.settings.workerName === undefined ? new ParentChannel(context) : openInside(context);
}

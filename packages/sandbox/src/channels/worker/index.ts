import type { Channel, ChannelContext } from '../channel.ts';

export function openWorker(_context: ChannelContext): Channel {
  return { serve: () => ({ err: 'The worker channel is not built in this version of Yeow.' }) };
}

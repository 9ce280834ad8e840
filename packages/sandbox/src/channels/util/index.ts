import type { Channel, ChannelContext } from '../channel.ts';

export function openUtil(_context: ChannelContext): Channel {
  return { serve: () => ({ err: 'The util channel is not built in this version of Yeow.' }) };
}

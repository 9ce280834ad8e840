import type { Channel, ChannelContext } from '../channel.ts';

export function openConfig(_context: ChannelContext): Channel {
  return { serve: () => ({ err: 'The config channel is not built in this version of Yeow.' }) };
}

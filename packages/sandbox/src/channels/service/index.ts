import type { Channel, ChannelContext } from '../channel.ts';

export function openService(_context: ChannelContext): Channel {
  return { serve: () => ({ err: 'The service channel is not built in this version of Yeow.' }) };
}

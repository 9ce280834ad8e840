import type { Channel, ChannelContext } from '../channel.ts';

export function openFs(_context: ChannelContext): Channel {
  return { serve: () => ({ err: 'The fs channel is not built in this version of Yeow.' }) };
}

import type { Channel, ChannelContext } from '../channel.ts';

export function openAssets(_context: ChannelContext): Channel {
  return { serve: () => ({ err: 'The assets channel is not built in this version of Yeow.' }) };
}

import type { Channel, ChannelContext } from '../channel.ts';

export function openHttp(_context: ChannelContext): Channel {
  return { serve: () => ({ err: 'The http channel is not built in this version of Yeow.' }) };
}

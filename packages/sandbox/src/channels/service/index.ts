import type { Channel, ChannelContext } from '../channel.ts';
import { ServiceChannel } from './service-channel.ts';

export function openService(context: ChannelContext): Channel {
  return new ServiceChannel(context);
}

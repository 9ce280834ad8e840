import type { Channel, ChannelContext } from '../channel.ts';
import { textField } from '../fields.ts';
import { frameBytesFor } from '../util/base64.ts';
import { MAX_BODY_BYTES } from './message.ts';
import { Requests } from './requests.ts';
import { Servers } from './servers.ts';

/** The `http` channel. */
export function openHttp(context: ChannelContext): Channel {
  const { settings, answer } = context;
  const requests = new Requests(`Yeow/${settings.yeowVersion}`, answer);
  const servers = new Servers(context);

  return {
    frameLimit: { bytes: frameBytesFor(MAX_BODY_BYTES), name: 'the limit of an HTTP body as base64' },
    waiterKey: (operation) => (operation === 'requestAsync' ? 'cb' : undefined),
    serve({ operation, args, cb }) {
      switch (operation) {
        case 'request':
          return requests.perform(args);
        case 'requestAsync':
          // Aborting is no operation of its own, which would need a permission of its own.
          if (typeof args.abort === 'string') requests.abort(args.abort);
          else if (cb === undefined) throw new Error('http requestAsync: "cb" is missing');
          else requests.start(args, cb);
          return null;
        case 'listen':
          return servers.listen(args, cb);
        case 'respond':
          return servers.respond(args);
        case 'close':
          return servers.close(textField(args, 'serverId'));
        default:
          throw new Error(`Unknown http operation: ${operation}`);
      }
    },
    async drain() {
      await requests.drain();
      await servers.closeAll();
    },
  };
}

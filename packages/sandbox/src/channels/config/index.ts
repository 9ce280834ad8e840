import type { JsonObject } from '@yeow/frames';
import { Assets } from '@yeow/fs-assets/files';
import type { Channel, ChannelContext } from '../channel.ts';
import type { Arguments } from '../fs/arguments.ts';
import { diskChannel, diskOf } from '../fs/disk.ts';
import { about } from '../fs/errors.ts';
import type { Job, Work } from '../fs/queue.ts';
import { ConfigFile, sectionOf } from './config-file.ts';

/** The `config` channel: a YAML or JSON file in the data folder, with defaults and a schema. */
export function openConfig(context: ChannelContext): Channel {
  const { places } = diskOf(context);
  const assets = new Assets(context.settings.assets);
  // The value is wrapped, since one with a key named `err` would read as a failure.
  const work = (args: Arguments, run: (file: ConfigFile) => Job<JsonObject>): Work => ({
    job: about(args.path(), function* () {
      return { value: yield* run(new ConfigFile(args, places, assets)) };
    }),
  });
  return diskChannel('config', context, {
    load: (args) => work(args, (file) => file.load()),
    save(args) {
      const changes = sectionOf(args, 'changes');
      if (!changes) throw args.mistake('changes', 'an object');
      return work(args, (file) => file.save(changes));
    },
  });
}

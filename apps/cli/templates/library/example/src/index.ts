// A plugin that uses the library as any other would: by its name.
import { readTips } from '{{packageName}}';
import { mm, registerCommand } from '@yeow/api';

registerCommand('tips', {
  description: 'Lists some tips',
  async executor({ reply }) {
    for (const tip of await readTips()) await reply(mm`<yellow>Tip: ${tip}`);
  },
});

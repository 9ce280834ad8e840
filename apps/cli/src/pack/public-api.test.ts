import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LIBRARIES, ROOT } from './packer/checkout.ts';
import { declarationsOf } from './packer/declarations.ts';

const ADVICE =
  'The public API has changed. A line that is removed or altered may break plugins or their tests. ' +
  'If the change is meant, run "npm test -- public-api --update", and commit the report';

test.each(LIBRARIES)('%s/public-api.md reports the public API as it is', async (library) => {
  const { report } = declarationsOf(library);
  // The catalogue of tasks is thousands of lines, so only one report has it.
  const own =
    library === 'packages/api' ? report : report.replace(/^const tasks: .*?^};/ms, 'const tasks; // as in @yeow/api');
  await expect(own, ADVICE).toMatchFileSnapshot(join(ROOT, library, 'public-api.md'));
});

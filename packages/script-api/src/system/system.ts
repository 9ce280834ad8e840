import { facade } from '../describe/facade.ts';
import { constant, type Exports } from '../describe/module.ts';
import { type Handle, instance } from '../describe/types.ts';
import { scheduling } from './scheduling.ts';

const System = facade<Handle>({
  name: 'System',
  doc: 'Scheduling, script events and the life of the script.',
  members: { ...scheduling },
});

export const systemExports: Exports = {
  facades: [System],
  constants: { system: constant('Also a global.', instance('System'), { facade: 'System' }) },
};

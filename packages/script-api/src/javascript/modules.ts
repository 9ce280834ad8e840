import type { Exports } from '../describe/module.ts';
import { MODULES } from '../modules.ts';
import { FacadeClasses, notSupported } from './classes.ts';
import { JAVASCRIPT } from './dialect.ts';
import { toScript } from './results.ts';

/** What bundlers and `await` ask of any module. */
const PROBES = ['then', '__esModule', 'toJSON'];

/** Gives the exports of each module that a script can import. */
export function makeModules(): (name: string) => Record<string, unknown> {
  const features = new Set(Object.values(MODULES).flat());
  const classes = new FacadeClasses(
    [...features].flatMap(({ facades = [] }) => facades),
    JAVASCRIPT,
  );
  const made = new Map([...features].map((feature) => [feature, exportsOf(classes, feature)]));
  return (name) => {
    const lacked = new Proxy(Object.create(null), {
      get(_, key) {
        if (typeof key === 'string' && !PROBES.includes(key)) throw notSupported(`${key} of ${name}`);
      },
    });
    return Object.create(lacked, Object.assign({}, ...(MODULES[name] ?? []).map((feature) => made.get(feature))));
  };
}

function exportsOf(classes: FacadeClasses, feature: Exports): PropertyDescriptorMap {
  const { facades = [], enums = [], constants = {}, errors = {} } = feature;
  const values: [string, unknown][] = [
    ...Object.entries(errors),
    ...enums.map(({ name, members }): [string, unknown] => [name, Object.freeze({ ...members })]),
    ...Object.entries(constants).map(([name, { type, value }]): [string, unknown] => [
      name,
      toScript(classes, type, value),
    ]),
  ];
  return Object.fromEntries([
    ...values.map(([name, value]) => [name, { value, enumerable: true }]),
    ...facades.map(({ name }) => [name, { get: () => classes.classOf(name), enumerable: true }]),
  ]);
}

import { readFileSync } from 'node:fs';
import { events, tasks } from '@yeow/catalogue';
import { expect, test } from 'vitest';

const ADDRESSES = { '@inventory': 'id? uuid? world? x? y? z?', '@holder': 'uuid? world? x? y? z?' };

/** Parameters that are ignored: the sender is the owner, and `closePlayer` closes whatever is open. */
const isIgnored = (type, name) => name === 'pluginName' || (type === 'inventory.closePlayer' && name !== 'uuid');

/** Each line's columns, as lists of words. */
function rowsOf(file) {
  const text = readFileSync(new URL(file, import.meta.url), 'utf8');
  const lines = text.split(/\r?\n/).filter((line) => /^\w/.test(line));
  const expanded = lines.map((line) => line.replace(/@\w+/, (address) => ADDRESSES[address]));
  return expanded.map((line) => line.split('|').map((column) => column.match(/[^\s:]+/g) ?? []));
}

const oldTasks = rowsOf('contract-tasks.txt').flatMap(([[family, ...names], params]) =>
  names.map((name) => [`${family}.${name}`, params]),
);
const oldEvents = rowsOf('contract-events.txt');

function faultsOfTask([type, words]) {
  const declared = tasks[type]?.params;
  if (!declared) return [`${type} is not declared`];
  const required = words.filter((word) => /^\w+$/.test(word));
  const faults = words.map((word) => {
    const [name, usual] = word.replace('?', '').split('=');
    if (isIgnored(type, name)) return undefined;
    if (!declared[name]) return `${type} has no "${name}"`;
    const isAsUsual = usual === undefined || JSON.stringify(declared[name].schema.default) === usual;
    return isAsUsual ? undefined : `"${name}" of ${type} is not ${usual} by default`;
  });
  const demands = Object.keys(declared).filter((name) => !declared[name].optional && !required.includes(name));
  return [...faults.filter(Boolean), ...demands.map((name) => `${type} demands "${name}"`)];
}

function faultsOfEvent([[type], fields, answers]) {
  const declared = events[type];
  if (!declared) return [`${type} is not declared`];
  const mods = answers.filter((name) => name !== 'cancelled');
  return [
    ...fields.filter((name) => !declared.fields[name]).map((name) => `${type} has no field "${name}"`),
    ...mods.filter((name) => !declared.mods[name]).map((name) => `${type} has no mod "${name}"`),
    ...(declared.cancellable === answers.includes('cancelled') ? [] : [`${type} differs in being cancellable`]),
  ];
}

test('the catalogue takes each of the 225 tasks of Yeow 0.5, with its parameters and defaults', () => {
  expect(new Map(oldTasks as any).size).toBe(225);
  expect(oldTasks.flatMap(faultsOfTask)).toEqual([]);
});

test('the catalogue has each of the 42 events of Yeow 0.5, with its fields, mods and cancel', () => {
  expect(new Set(oldEvents.map(([[type]]) => type)).size).toBe(42);
  expect(oldEvents.flatMap(faultsOfEvent)).toEqual([]);
});

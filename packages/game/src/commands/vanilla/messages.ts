import type { TypedCommand } from '@yeow/catalogue';
import type { Player } from '../../players/player.ts';
import type { Update } from '../../players/session.ts';
import type { Component } from '../../text/index.ts';
import { readText } from '../command-text.ts';
import { gameCommand, keyword, nameOfAll, overload } from '../declare.ts';
import type { IssuedCall } from '../issuer.ts';

const targets = { type: 'players' } as const;
const text = { type: 'text' } as const;
const ticks = { type: 'duration' } as const;

export function messageCommands(): TypedCommand[] {
  function show(to: readonly Player[], typed: string, { scene }: IssuedCall, as: (text: Component) => Update): void {
    const textFor = readText(typed);
    const updateFor = (reader?: string): Update => as(textFor({ scene, reader }));
    // Only a score of `*` differs by reader, and the network encodes a shared update once.
    const shared = typed.includes('*') ? undefined : updateFor();
    for (const { name, session } of to) session.send(shared ?? updateFor(name));
  }

  const place = { type: 'choice', choices: ['title', 'subtitle', 'actionbar'] } as const;
  const ending = { type: 'choice', choices: ['clear', 'reset'] } as const;
  const times = { targets, times: keyword('times'), fadeIn: ticks, stay: ticks, fadeOut: ticks };
  const title = gameCommand('title', 'op', "Shows text on players' screens.", [
    overload('', { targets, place, text }, ({ targets, place: part, text: typed }, call) => {
      show(targets, typed, call, (text) =>
        part === 'actionbar' ? { kind: 'actionBar', text } : { kind: 'titlePart', part, text },
      );
      call.report(`Showing new ${part} for ${nameOfAll(targets)}`);
    }),
    overload('', times, ({ targets, fadeIn, stay, fadeOut }, call) => {
      for (const { session } of targets) session.send({ kind: 'titleTimes', fadeIn, stay, fadeOut });
      call.report(`Changed title display times for ${nameOfAll(targets)}`);
    }),
    overload('', { targets, ending }, ({ targets, ending }, call) => {
      const resetsTimes = ending === 'reset';
      for (const { session } of targets) session.send({ kind: 'titleCleared', resetsTimes });
      call.report(`${resetsTimes ? 'Reset title options' : 'Cleared titles'} for ${nameOfAll(targets)}`);
    }),
  ]);

  const tellRaw = gameCommand('tellraw', 'op', 'Sends players a formatted message.', [
    overload('', { targets, message: text }, ({ targets, message }, call) =>
      show(targets, message, call, (text) => ({ kind: 'message', text })),
    ),
  ]);
  return [{ ...title, aliases: ['titleraw'] }, tellRaw];
}

import type { TypedCommand } from '@yeow/catalogue';
import { gameCommand, overload } from '../../commands/declare.ts';
import type { Permissions } from '../../permissions/permissions.ts';
import type { Roster } from '../../players/roster.ts';
import type { Stays } from '../../players/stays.ts';
import { checkReason, type Desk, namesOf } from './desk.ts';

interface Parts {
  readonly permissions: Permissions;
  readonly roster: Roster;
  readonly stays: Stays;
}

/** Nobody gives a level above their own, or takes one away, so that no two operators can raise each other. */
export function operatorCommands({ permissions, roster, stays }: Parts, desk: Desk, opLevel: number): TypedCommand[] {
  const others = () => namesOf(roster.online.filter(({ uuid }) => !permissions.isOp(uuid)));
  const operators = () =>
    namesOf([...permissions.operators, ...roster.online.filter(({ uuid }) => permissions.isOp(uuid))]);
  return [
    gameCommand('op', 'op', 'Makes a player an operator.', [
      overload('', { targets: { type: 'profiles', complete: others } }, ({ targets }, call) =>
        desk.edit(call, {
          targets,
          change(profile) {
            if (!permissions.isOp(call.sender.uuid)) return 'Only an operator can make operators';
            if (permissions.isOp(profile.uuid)) return `Nothing changed: ${profile.name} is already an operator`;
            const level = Math.min(opLevel, permissions.levelOf(call.sender.uuid));
            return { write: permissions.setOp(profile, true, level), report: `Made ${profile.name} a server operator` };
          },
        }),
      ),
    ]),
    gameCommand('deop', 'op', 'Makes an operator an ordinary player.', [
      overload('', { targets: { type: 'profiles', complete: operators } }, ({ targets }, call) => {
        // Taken once, since the sender may be among the targets.
        const ownLevel = permissions.levelOf(call.sender.uuid);
        return desk.edit(call, {
          targets,
          listed: permissions.operators,
          change(profile) {
            const { uuid, name } = profile;
            if (!permissions.isOp(uuid)) return `Nothing changed: ${name} is not an operator`;
            if (permissions.levelOf(uuid) > ownLevel) return `Nothing changed: ${name} has a higher level than you`;
            return { write: permissions.setOp(profile, false), report: `Made ${name} no longer a server operator` };
          },
        });
      }),
    ]),
    gameCommand('kick', 'op', 'Disconnects a player.', [
      overload(
        '',
        { targets: { type: 'players' }, reason: { type: 'text', optional: true } },
        ({ targets, reason = 'Kicked by an operator' }, call) => {
          const text = checkReason(reason);
          for (const player of targets) {
            call.report(`Kicked ${player.name}: ${text}`);
            stays.kick(player, { text });
          }
        },
      ),
    ]),
  ];
}

import { TaskError, type TypedCall, type TypedCommand } from '@yeow/catalogue';
import { gameCommand, overload } from '../../commands/declare.ts';
import type { Roster } from '../../players/roster.ts';
import { normalAddress } from '../address.ts';
import type { Lists } from '../lists.ts';
import type { Logins } from '../logins.ts';
import type { AddressBan, Ban, PlayerBan } from '../options.ts';
import { checkReason, type Desk, namesOf } from './desk.ts';

const MAX_BANS_SHOWN = 100;

const reason = { type: 'text', optional: true } as const;

export function banCommands(lists: Lists, logins: Logins, roster: Roster, desk: Desk): TypedCommand[] {
  const { bannedPlayers, bannedAddresses } = lists.options;
  const players = () => bannedPlayers.all().filter((ban) => lists.isInForce(ban));
  const addresses = () => bannedAddresses.all().filter((ban) => lists.isInForce(ban));
  const online = () => logins.visitors.filter(({ isOnline }) => isOnline);

  const banAddress = async (target: string, ban: Ban, call: TypedCall): Promise<void> => {
    const uuid = roster.named(target)?.uuid;
    const address = normalAddress(target) ?? online().find(({ profile }) => profile.uuid === uuid)?.address;
    if (!address) throw new TaskError('Invalid IP address or unknown player');
    if (lists.isInForce(bannedAddresses.get(address)))
      throw new TaskError('Nothing changed. That IP is already banned');
    const names = online().flatMap((visitor) => (visitor.address === address ? visitor.profile.name : []));
    const write = bannedAddresses.put({ ...ban, address });
    await desk.commit(call, { write, report: `Banned IP ${address}: ${ban.reason}` });
    if (names.length > 0) call.report(`This ban affects ${names.length} player(s): ${names.join(', ')}`);
  };

  return [
    gameCommand('ban', 'op', 'Bans a player.', [
      overload('', { targets: { type: 'profiles' }, reason }, (values, call) => {
        const ban = banBy(call, values.reason);
        return desk.edit(call, {
          targets: values.targets,
          change: ({ uuid, name }) =>
            lists.isInForce(bannedPlayers.get(uuid))
              ? 'Nothing changed. The player is already banned'
              : { write: bannedPlayers.put({ ...ban, uuid, name }), report: `Banned ${name}: ${ban.reason}` },
        });
      }),
    ]),
    gameCommand('pardon', 'op', "Lifts a player's ban.", [
      overload('', { targets: { type: 'profiles', complete: () => namesOf(players()) } }, ({ targets }, call) =>
        desk.edit(call, {
          targets,
          listed: players(),
          change: ({ uuid, name }) =>
            lists.isInForce(bannedPlayers.get(uuid))
              ? { write: bannedPlayers.remove(uuid), report: `Unbanned ${name}` }
              : "Nothing changed. The player isn't banned",
        }),
      ),
    ]),
    gameCommand('ban-ip', 'op', 'Bans an IP address, or that of an online player.', [
      overload('', { target: { type: 'word', complete: () => namesOf(roster.online) }, reason }, (values, call) =>
        banAddress(values.target, banBy(call, values.reason), call),
      ),
      // A word cannot hold colons.
      overload('', { ipv6: { type: 'text' } }, ({ ipv6 }, call) => {
        const [, target = '', typedReason] = /^(\S*)(?: +(.+))?/s.exec(ipv6) ?? [];
        return banAddress(target, banBy(call, typedReason), call);
      }),
    ]),
    gameCommand('pardon-ip', 'op', 'Lifts the ban of an IP address.', [
      overload('', { target: { type: 'text', complete: () => addresses().map(labelOf) } }, ({ target }, call) => {
        const address = normalAddress(target);
        if (!address) throw new TaskError('Invalid IP address');
        if (!lists.isInForce(bannedAddresses.get(address)))
          throw new TaskError("Nothing changed. That IP isn't banned");
        return desk.commit(call, { write: bannedAddresses.remove(address), report: `Unbanned IP ${address}` });
      }),
    ]),
    gameCommand('banlist', 'op', 'Lists the bans.', [
      overload('', {}, (_, call) => show([...players(), ...addresses()], call)),
      overload('players', {}, (_, call) => show(players(), call)),
      overload('ips', {}, (_, call) => show(addresses(), call)),
      overload('reload', {}, async (_, call) => {
        await desk.reload(call, 'the bans of players', () => bannedPlayers.reload());
        await desk.reload(call, 'the bans of addresses', () => bannedAddresses.reload());
      }),
    ]),
  ];
}

function banBy({ sender }: TypedCall, typedReason = 'Banned by an operator.'): Ban {
  const source = sender.isPlayer ? sender.name : 'Server';
  return { source, reason: checkReason(typedReason), expiresAtMs: Number.POSITIVE_INFINITY };
}

const labelOf = (ban: PlayerBan | AddressBan): string => ('address' in ban ? ban.address : ban.name);

function show(bans: readonly (PlayerBan | AddressBan)[], { reply }: TypedCall): void {
  reply(bans.length === 0 ? 'There are no bans' : `There are ${bans.length} ban(s):`);
  if (bans.length > MAX_BANS_SHOWN) reply(`The last ${MAX_BANS_SHOWN} follow. The files have them all.`);
  for (const ban of bans.slice(-MAX_BANS_SHOWN)) reply(`${labelOf(ban)} was banned by ${ban.source}: ${ban.reason}`);
}

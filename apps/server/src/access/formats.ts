import { type AddressBan, type Ban, normalAddress, type PlayerBan, type Profile } from '@yeow/engine';
import { readDateMs, readProfile, spellDate } from './fields.ts';
import { EntryError, type Fields, type ListFormat } from './list-file.ts';

export const whitelistFormat: ListFormat<Profile> = {
  file: 'whitelist.json',
  keyOf: ({ uuid }) => uuid,
  read: readProfile,
  write: ({ uuid, name }, present) => ({ ...present, uuid, name }),
};

export const bannedPlayersFormat: ListFormat<PlayerBan> = {
  file: 'banned-players.json',
  keyOf: ({ uuid }) => uuid,
  read: (fields) => ({ ...readProfile(fields), ...readBan(fields) }),
  write: (ban, present) => ({ ...present, uuid: ban.uuid, name: ban.name, ...writeBan(ban) }),
};

export const bannedAddressesFormat: ListFormat<AddressBan> = {
  file: 'banned-ips.json',
  keyOf: ({ address }) => address,
  read(fields) {
    const address = normalAddress(String(fields.ip));
    if (!address) throw new EntryError('has no valid "ip", which is one address such as 203.0.113.7');
    return { address, ...readBan(fields) };
  },
  write: (ban, present) => ({ ...present, ip: ban.address, ...writeBan(ban) }),
};

function readBan({ source, reason, expires }: Fields): Ban {
  const isForever = /^(forever)?$/i.test(String(expires ?? '').trim());
  const expiresAtMs = isForever ? Number.POSITIVE_INFINITY : readDateMs(expires);
  if (expiresAtMs === undefined) {
    throw new EntryError('has an "expires" that is neither "forever" nor a time such as "2030-01-31 18:00:00 +0100"');
  }
  return { source: String(source ?? '(Unknown)'), reason: String(reason ?? 'Banned by an operator.'), expiresAtMs };
}

function writeBan({ source, reason, expiresAtMs }: Ban): Fields {
  const expires = Number.isFinite(expiresAtMs) ? spellDate(expiresAtMs) : 'forever';
  return { created: spellDate(Date.now()), source, expires, reason };
}

import type { Log } from '@yeow/catalogue';
import type { AccessOptions, Operators } from '@yeow/engine';
import type { NetworkOptions } from '@yeow/minecraft';
import { type Settings, saveProperty } from '../folder/index.ts';
import { AccountService } from './account-service.ts';
import { openDirectory } from './directory.ts';
import { bannedAddressesFormat, bannedPlayersFormat, whitelistFormat } from './formats.ts';
import { ListFile } from './list-file.ts';
import { loadOperators } from './operators.ts';
import { readGroups } from './permissions-file.ts';

/** What the engine and the network need to know of who may join. Disposing waits for the writes under way. */
export interface ServerAccess extends AsyncDisposable {
  readonly engine: { readonly operators: Operators; readonly access: AccessOptions };
  readonly network: Pick<NetworkOptions, 'verify' | 'hidesAddresses'>;
}

/** Reads the lists of a server folder, creating those that are missing. One that is unusable is a `StartError`. */
export async function openAccess(dir: string, settings: Settings, log: Log): Promise<ServerAccess> {
  const accounts = settings['online-mode']
    ? new AccountService({
        sessionUrl: settings['session-service-url'],
        profileUrl: settings['profile-service-url'],
        sendsAddress: settings['prevent-proxy-connections'],
      })
    : undefined;

  const files = new AsyncDisposableStack();
  let lastSwitch: Promise<unknown> = Promise.resolve();
  files.defer(async () => void (await lastSwitch));
  const operators = files.use(await loadOperators(dir));
  const access: AccessOptions = {
    whitelist: files.use(await ListFile.open(dir, whitelistFormat)),
    bannedPlayers: files.use(await ListFile.open(dir, bannedPlayersFormat)),
    bannedAddresses: files.use(await ListFile.open(dir, bannedAddressesFormat)),
    directory: files.use(await openDirectory(dir, accounts?.lookUp.bind(accounts), log)),
    groups: await readGroups(dir),
    readGroups: () => readGroups(dir),
    isWhitelistOn: settings['white-list'],
    saveWhitelistOn(isOn) {
      const write = lastSwitch.then(() => saveProperty(dir, 'white-list', isOn));
      lastSwitch = write.catch(() => {});
      return write;
    },
    enforcesWhitelist: settings['enforce-whitelist'],
    opLevel: settings['op-permission-level'],
    nowMs: () => Date.now(),
  };
  return {
    engine: { operators, access },
    network: { verify: accounts?.verify.bind(accounts), hidesAddresses: !settings['log-ips'] },
    [Symbol.asyncDispose]: () => files.disposeAsync(),
  };
}

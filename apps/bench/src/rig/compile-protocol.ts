import type protocol from 'minecraft-protocol';

/** minecraft-protocol compiles its codecs at first use, which takes about a second and belongs in no figure. */
export function compileProtocol(library: typeof protocol, version: string, isServer: boolean): void {
  for (const state of Object.values(library.states)) {
    const options = { state, isServer, version, customPackets: undefined };
    library.createSerializer(options);
    library.createDeserializer(options);
  }
}

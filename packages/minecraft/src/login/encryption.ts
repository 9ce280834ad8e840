import { constants, createHash, generateKeyPair, type KeyObject, privateDecrypt, randomBytes } from 'node:crypto';
import { promisify } from 'node:util';
import { ProtocolError } from '../wire/bytes.ts';
import type { Connection } from '../wire/connection.ts';

/** Vanilla's size. The key lasts one run, and protects only the exchange of secrets. */
const KEY_BITS = 1024;
const SECRET_BYTES = 16;

export interface ServerKey {
  readonly privateKey: KeyObject;
  /** In DER, as it is sent and hashed. */
  readonly publicKey: Buffer;
}

export async function makeServerKey(): Promise<ServerKey> {
  const { privateKey, publicKey } = await promisify(generateKeyPair)('rsa', { modulusLength: KEY_BITS });
  return { privateKey, publicKey: publicKey.export({ type: 'spki', format: 'der' }) };
}

/** Agrees on a secret and encrypts the connection. `onDone` gets the hash that the client has told the service. */
export function encrypt(connection: Connection, key: ServerKey, onDone: (serverHash: string) => void): void {
  const { publicKey, privateKey } = key;
  const verifyToken = randomBytes(4);
  connection.write('encryption_begin', { serverId: '', publicKey, verifyToken, shouldAuthenticate: true });
  connection.once('encryption_begin', (answer: { sharedSecret: Buffer; verifyToken: Buffer }) => {
    // Both are decrypted and every fault ends alike, so that a client learns nothing of the padding.
    const secret = decrypt(privateKey, answer.sharedSecret);
    const token = decrypt(privateKey, answer.verifyToken);
    if (secret?.length !== SECRET_BYTES || !token?.equals(verifyToken)) {
      throw new ProtocolError('its answer to the encryption request was wrong');
    }
    connection.encrypt(secret);
    onDone(signedHex(createHash('sha1').update(secret).update(publicKey).digest()));
  });
}

/** A digest as Java prints a number in two's complement: with a sign, and without leading zeros. */
export function signedHex(digest: Buffer): string {
  return BigInt.asIntN(digest.length * 8, BigInt(`0x${digest.toString('hex')}`)).toString(16);
}

function decrypt(key: KeyObject, bytes: Buffer): Buffer | undefined {
  try {
    return privateDecrypt({ key, padding: constants.RSA_PKCS1_PADDING }, bytes);
  } catch (error) {
    if (String((error as NodeJS.ErrnoException).code).startsWith('ERR_OSSL')) return undefined;
    throw error;
  }
}

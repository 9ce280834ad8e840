import { type Address, Backlog, type BacklogLimit, type Parcels } from '@yeow/frames';
import type { Connection } from './connection.ts';

/** A receipt is asked for after this much. With two outstanding, parcels wait here. */
const BUNDLE: BacklogLimit = { count: 64, bytes: 512 * 1024 };

interface Letter<A extends Address> {
  readonly parcel: Parcels[A];
  readonly read: (() => void) | undefined;
}

/**
 * One sender's parcels on their way to one reader, in order. Few are on the reader's thread at a time, so a flood
 * cannot crowd out its events, nor the parcels of other senders.
 */
export class Mailbox<A extends Address> {
  readonly #reader: Connection;
  readonly #address: A;
  readonly #isOpen: () => boolean;
  readonly #waiting = new Backlog<Letter<A>>();
  #bundledCount = 0;
  #bundledBytes = 0;
  #receiptsDue = 0;

  /** What still waits is dropped once `isOpen` says no. */
  constructor(reader: Connection, address: A, isOpen: () => boolean = () => true) {
    this.#reader = reader;
    this.#address = address;
    this.#isOpen = isOpen;
  }

  isAt(limit: BacklogLimit): boolean {
    return this.#waiting.isAt(limit);
  }

  /** `read` is called when the reader has had the parcel, which may be never. */
  post(parcel: Parcels[A], read?: () => void): void {
    this.#waiting.push({ parcel, read }, sizeOf(parcel));
    this.#advance();
  }

  #advance(): void {
    while (this.#receiptsDue < 2) {
      const letter = this.#waiting.shift();
      if (!letter) return;
      if (this.#isOpen()) this.#send(letter);
    }
  }

  #send({ parcel, read }: Letter<A>): void {
    this.#bundledBytes += sizeOf(parcel);
    const endsBundle = ++this.#bundledCount >= BUNDLE.count || this.#bundledBytes >= BUNDLE.bytes;
    const receipt = endsBundle || read ? this.#expectReceipt(read) : undefined;
    this.#reader.send(this.#address, parcel, parcel.kind === 'request', receipt);
  }

  #expectReceipt(read: (() => void) | undefined): () => void {
    this.#bundledCount = this.#bundledBytes = 0;
    this.#receiptsDue++;
    return () => {
      this.#receiptsDue--;
      read?.();
      this.#advance();
    };
  }
}

function sizeOf(parcel: Parcels[Address]): number {
  return 'json' in parcel ? parcel.json.length : 0;
}

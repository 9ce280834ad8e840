import { type BacklogLimit, describeLimit, type Failure, MAX_REQUESTS, type Parcels } from '@yeow/frames';
import type { Connection } from '../tasks/connection.ts';
import { Mailbox } from '../tasks/mailbox.ts';

/** Answers that may wait for one caller to read them. */
const MAX_UNREAD_REPLIES: BacklogLimit = { count: MAX_REQUESTS.count, bytes: 128 * 2 ** 20 };

export type Question = Extract<Parcels['service'], { kind: 'request' | 'awaitReady' }>;

interface Request {
  readonly serviceId: string;
  readonly caller: Requests;
  /** Each side knows a request by a number of its own, so nobody can answer one that was put to another. */
  readonly callerTicket: number;
  readonly provider: Requests;
  readonly providerTicket: number;
}

/** The open requests of one instance: those that it has made, and those that it has to answer. */
export class Requests {
  readonly #connection: Connection;
  readonly #made = new Set<Request>();
  readonly #owed = new Map<number, Request>();
  readonly #replies: Mailbox<'service'>;
  readonly #questionsByCaller = new WeakMap<Requests, Mailbox<'service'>>();
  #lastTicket = 0;
  #isProviding = true;

  constructor(connection: Connection) {
    this.#connection = connection;
    this.#replies = new Mailbox(connection, 'service');
  }

  /** Returns a refusal, or else exactly one reply follows, under the question's ticket. */
  ask(provider: Requests, question: Question): Failure | null {
    const { serviceId, ticket: callerTicket } = question;
    if (this.#made.size >= MAX_REQUESTS.count || this.#replies.isAt(MAX_UNREAD_REPLIES)) {
      return {
        err: `The request to ${serviceId} was refused: this plugin has too many that are unanswered or unread.`,
      };
    }
    const questions = provider.#questionsFrom(this);
    if (questions.isAt(MAX_REQUESTS)) {
      return { err: `Service too far behind: ${serviceId} has not read ${describeLimit(MAX_REQUESTS, 'requests')}.` };
    }
    const request = { serviceId, caller: this, callerTicket, provider, providerTicket: ++provider.#lastTicket };
    this.#made.add(request);
    provider.#owed.set(request.providerTicket, request);
    questions.post({ ...question, ticket: request.providerTicket });
    return null;
  }

  /** A second answer, or one whose caller has gone, is dropped. */
  answer(ticket: number, json: string): void {
    const request = this.#owed.get(ticket);
    if (!request) return;
    this.#owed.delete(ticket);
    request.caller.#settle(request, json);
  }

  /** No more questions reach the instance. It can still answer those that have, and ask its own. */
  withdraw(): void {
    this.#isProviding = false;
  }

  close(): void {
    for (const { provider, providerTicket } of this.#made) provider.#owed.delete(providerTicket);
    this.#made.clear();
    for (const [ticket, { serviceId }] of this.#owed) {
      const err = `Service stopped: ${serviceId} had not answered when ${this.#connection.name} ended.`;
      this.answer(ticket, JSON.stringify({ err }));
    }
  }

  #settle(request: Request, json: string): void {
    this.#made.delete(request);
    const unread = describeLimit(MAX_UNREAD_REPLIES, 'answers');
    const kept = this.#replies.isAt(MAX_UNREAD_REPLIES)
      ? JSON.stringify({ err: `The answer of ${request.serviceId} was dropped: this plugin has not read ${unread}.` })
      : json;
    this.#replies.post({ kind: 'reply', ticket: request.callerTicket, json: kept });
  }

  #questionsFrom(caller: Requests): Mailbox<'service'> {
    const known = this.#questionsByCaller.get(caller);
    const mailbox = known ?? new Mailbox(this.#connection, 'service', () => this.#isProviding);
    if (!known) this.#questionsByCaller.set(caller, mailbox);
    return mailbox;
  }
}

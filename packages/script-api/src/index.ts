export type { Bridge, Reply, Requests, Subscription } from './run/requests.ts';

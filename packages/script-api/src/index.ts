export type { PropertyRequests, PropertyValue } from './properties/requests.ts';
export type { Bridge, Reply, Requests, Subscription } from './run/requests.ts';

export * from './request.ts';
export * from './server.ts';

export { StartError } from './folder/index.ts';
export { serve } from './serve.ts';
export { runServer, type ServerOptions } from './server.ts';

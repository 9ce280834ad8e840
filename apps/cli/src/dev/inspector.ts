import { close, open, url } from 'node:inspector';
import { StartError } from '@yeow/server';

/** Lets debuggers attach, on loopback only: one can run anything in this process. Node prints the address. */
export function openInspector(port: number): Disposable {
  if (url() === undefined) open(port, '127.0.0.1');
  if (url() === undefined) {
    throw new StartError(
      `Cannot listen for a debugger on 127.0.0.1:${port}. Choose another port, as in --inspect 9230.`,
    );
  }
  // Node would otherwise wait at its exit for each debugger to leave.
  return { [Symbol.dispose]: close };
}

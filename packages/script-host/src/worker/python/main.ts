/** The entry point of a Python run's worker. */
import { workerData } from 'node:worker_threads';
import type { PythonWorkerData } from '../../link/protocol.ts';
import { serve } from '../serve.ts';
import { startPython } from './interpreter.ts';

const data: PythonWorkerData = workerData;

serve(data, (bridge) => startPython(data, bridge));

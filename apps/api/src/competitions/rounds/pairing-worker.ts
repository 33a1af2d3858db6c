// A bundle of its own, so that the thread starts without loading the server.
import { parentPort, workerData } from 'node:worker_threads';
import { perform } from './heavy-work';

void perform(...(workerData as Parameters<typeof perform>)).then((answer) => parentPort?.postMessage(answer));

// A bundle of its own, so that the thread starts without loading the server.
import { pairNextRound, type Competition } from '@sandtable/competition';
import { parentPort, workerData } from 'node:worker_threads';

parentPort?.postMessage(pairNextRound(workerData as Competition));

// A bundle of its own, so that the thread starts without loading the server.
import type { SheetSource } from '@sandtable/competition/sheets';
import { parentPort, workerData } from 'node:worker_threads';
import { READERS, type SheetKind } from './readers';

const { kind, source } = workerData as { kind: SheetKind; source: SheetSource };

void READERS[kind](source).then((read) => parentPort?.postMessage(read));

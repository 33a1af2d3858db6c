// The benchmark loads this into a server with --require, to measure what syncing costs.
/* global process */
process.getBuiltinModule('node:fs').fsyncSync = () => undefined;

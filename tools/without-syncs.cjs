// The benchmark loads this into a server with --require, to measure what syncing costs.
process.getBuiltinModule('node:fs').fsyncSync = () => undefined;

// `npm test` loads this into its Node processes. They run much code for a short while, and by default V8 spends
// about a third of their CPU on optimising, in other threads, what will hardly run again.
const { setFlagsFromString } = require('node:v8');

// Node 22 and later lack this flag, and have a cheaper optimiser for such code.
if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=1500000');
setFlagsFromString('--wasm-tiering-budget=1000000000');

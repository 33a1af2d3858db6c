export { ForkOrigin } from './fork-origin';
export { WhatIfButton } from './what-if';

export { expect, type Page } from '@playwright/test';
export * from './any-battle';
export * from './battles';
export { doubleClick } from './double-press';
export * from './fixtures';
export * from './network';
export * from './map';
export * from './questions';

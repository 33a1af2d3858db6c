// Apart from the server's own entry point, so that the command loads no more than it needs.
import 'reflect-metadata';
import { hashWith } from '@sandtable/battle';
import { nativeHashing } from '@sandtable/server-battles';

hashWith(nativeHashing);

export type { DatabasePlace } from '@sandtable/server-platform';
export { backUp } from './back-up';
export { inWords } from './connecting';
export type { RepeatedEndings } from './endings/repeating';
export type { Header, Watch } from './format';
export { restore } from './restore';

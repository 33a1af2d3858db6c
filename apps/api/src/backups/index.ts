// Apart from the server's own entry point, so that the command loads no more than it needs.
import 'reflect-metadata';
import { hashWith } from '@sandtable/battle';
import { nativeHashing } from '../../../../libs/server/battles/src/event-store/native-hashing';

hashWith(nativeHashing);

export { backUp } from './back-up';
export { inWords, type Place } from './connecting';
export type { RepeatedEndings } from './endings/repeating';
export type { Header, Watch } from './format';
export { restore } from './restore';

// Apart from the server's own entry point, so that the command loads no more than it needs.
import 'reflect-metadata';
import { hashWith } from '@sandtable/battle';
import { nativeHashing } from '../../../../libs/server/battles/src/store/native-hashing';

hashWith(nativeHashing);

export type { DatabasePlace } from '../../../../libs/server/platform/src/database/database';
export { backUp } from './back-up';
export { inWords } from './connecting';
export type { Place } from '../../../../libs/server/platform/src/schema/type-catalogue';
export type { RepeatedEndings } from './endings/repeating';
export type { Header, Watch } from './format';
export { restore } from './restore';

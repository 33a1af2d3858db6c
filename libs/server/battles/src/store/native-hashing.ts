import type { Hashing } from '@sandtable/battle';
import { createHmac, hash } from 'node:crypto';

export const nativeHashing: Hashing = {
  digest: (text) => hash('sha256', text),
  keyedDigest: (key, text) => createHmac('sha256', key).update(text).digest('hex'),
};

import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** SHA-256 and HMAC-SHA-256 of text in UTF-8, in hexadecimal. */
export interface Hashing {
  digest(text: string): string;
  keyedDigest(key: string, text: string): string;
}

/** A battle uses one key again and again, and taking in the key is half of the work. */
let keyed: { key: string; mac: ReturnType<typeof hmac.create> } | undefined;

export const portableHashing: Hashing = {
  digest: (text) => bytesToHex(sha256(utf8ToBytes(text))),
  keyedDigest(key, text) {
    if (key !== keyed?.key) keyed = { key, mac: hmac.create(sha256, utf8ToBytes(key)) };
    return bytesToHex(keyed.mac.clone().update(utf8ToBytes(text)).digest());
  },
};

let hashing = portableHashing;

/** For a host that has the same functions in native code. It changes no result. */
export function hashWith(native: Hashing): void {
  hashing = native;
}

export function digestOf(text: string): string {
  return hashing.digest(text);
}

export function keyedDigestOf(key: string, text: string): string {
  return hashing.keyedDigest(key, text);
}

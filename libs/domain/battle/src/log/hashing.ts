import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, type Hash } from '@noble/hashes/utils.js';

/** SHA-256 and HMAC-SHA-256 of text in UTF-8, in hexadecimal. */
export interface Hashing {
  digest(text: string): string;
  keyedDigest(key: string, text: string): string;
}

// In a browser, making a buffer costs more than hashing a short text, so the same few are used again and again.
const encoder = /* @__PURE__ */ new TextEncoder();
const scratch = /* @__PURE__ */ new Uint8Array(16_384);
const output = /* @__PURE__ */ new Uint8Array(32);

function bytesOf(text: string): Uint8Array {
  const { read, written } = encoder.encodeInto(text, scratch);
  return read === text.length ? scratch.subarray(0, written) : encoder.encode(text);
}

/** Hashes each text from the state that `start` is in. */
function hashingFrom<State extends Hash<State>>(start: State): (text: string) => string {
  const state = start.clone();
  return (text) => {
    start._cloneInto(state).update(bytesOf(text)).digestInto(output);
    return bytesToHex(output);
  };
}

let unkeyed: ((text: string) => string) | undefined;
/** A battle uses one key again and again, and taking in the key is half of the work. */
let keyed: { key: string; digest(text: string): string } | undefined;

export const portableHashing: Hashing = {
  digest: (text) => (unkeyed ??= hashingFrom(sha256.create()))(text),
  keyedDigest(key, text) {
    if (key !== keyed?.key) keyed = { key, digest: hashingFrom(hmac.create(sha256, bytesOf(key))) };
    return keyed.digest(text);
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

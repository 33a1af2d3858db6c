// Copying a large tree of objects between threads would stall the main one. Text and bytes cross quickly.
import { deflateRawSync, inflateRawSync } from 'node:zlib';

/** A value as compressed JSON. */
export type Packed<Value> = Uint8Array & { readonly holds?: Value };

/** zlib may answer with a slice of a larger buffer, all of which would cross. */
export function deflated(data: string | Uint8Array): Uint8Array {
  return new Uint8Array(deflateRawSync(data, { level: 1 }));
}

export function pack<Value>(value: Value): Packed<Value> {
  return deflated(JSON.stringify(value));
}

export function unpack<Value>(packed: Packed<Value>): Value {
  return JSON.parse(inflateRawSync(packed).toString()) as Value;
}

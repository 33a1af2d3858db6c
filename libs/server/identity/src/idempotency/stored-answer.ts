import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { promisify } from 'node:util';
import { deflateRaw, inflateRaw } from 'node:zlib';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** An HTTP answer as it was first sent. */
export interface StoredAnswer {
  status: number;
  contentType: string;
  cookies: string[];
  body: string;
  /** The caller's roles when they asked. The answer may show what only those roles may see. */
  roles: string[];
}

export async function encryptAnswer(answer: StoredAnswer, secret: Buffer): Promise<Buffer> {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, secret, nonce);
  const compressed = await promisify(deflateRaw)(JSON.stringify(answer));
  return Buffer.concat([nonce, cipher.update(compressed), cipher.final(), cipher.getAuthTag()]);
}

export async function decryptAnswer(bytes: Buffer, secret: Buffer): Promise<StoredAnswer> {
  const decipher = createDecipheriv(CIPHER, secret, bytes.subarray(0, NONCE_BYTES));
  decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
  const compressed = [decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()];
  return JSON.parse(String(await promisify(inflateRaw)(Buffer.concat(compressed)))) as StoredAnswer;
}

import { RequestError } from '@sandtable/server-platform';
import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { ACCOUNT_LIMITS } from './limits';

/** scrypt's parameters, with N as a power of two. */
export interface PasswordCost {
  ln: number;
  r: number;
  p: number;
}

export interface PasswordOptions {
  /** Tests choose a lower one. */
  passwordCost?: PasswordCost;
}

/** One of OWASP's equivalent settings. At 32 MiB a hash, it suits a club's laptop. */
export const OWASP_COST: PasswordCost = { ln: 15, r: 8, p: 3 };

const SALT_BYTES = 16;
const KEY_BYTES = 32;
/** Half of libuv's thread pool, so that files and compression still have some. */
const AT_ONCE = 2;
const STORED = /^\$scrypt\$ln=(\d+),r=(\d+),p=(\d+)\$([^$]+)\$([^$]+)$/;

function derive(password: string, salt: Buffer, { ln, r, p }: PasswordCost): Promise<Buffer> {
  const options = { N: 2 ** ln, r, p, maxmem: 256 * r * (2 ** ln + p) };
  // Keyboards differ in how they spell an accented letter.
  return new Promise((resolve, reject) =>
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES, options, (error, key) =>
      error ? reject(error) : resolve(key),
    ),
  );
}

/** Hashes passwords off the main thread, a few at a time. A hash carries its own parameters. */
export class Passwords {
  private running = 0;
  private readonly waiting: (() => void)[] = [];

  constructor(private readonly cost: PasswordCost) {}

  async hash(password: string): Promise<string> {
    const salt = randomBytes(SALT_BYTES);
    const key = await this.inTurn(() => derive(password, salt, this.cost));
    return `${this.prefix}${salt.toString('base64')}$${key.toString('base64')}`;
  }

  /** With no hash it does the same work, so that the time taken tells nobody which names exist. */
  async matches(password: string, stored: string | undefined): Promise<boolean> {
    const [, ln, r, p, salt, key] = STORED.exec(stored ?? '') ?? [];
    if (!salt || !key) return this.hash(password).then(() => false);
    const cost = { ln: Number(ln), r: Number(r), p: Number(p) };
    const given = await this.inTurn(() => derive(password, Buffer.from(salt, 'base64'), cost));
    return timingSafeEqual(given, Buffer.from(key, 'base64'));
  }

  isOutdated(stored: string): boolean {
    return !stored.startsWith(this.prefix);
  }

  private get prefix(): string {
    const { ln, r, p } = this.cost;
    return `$scrypt$ln=${ln},r=${r},p=${p}$`;
  }

  private async inTurn(work: () => Promise<Buffer>): Promise<Buffer> {
    if (this.waiting.length >= ACCOUNT_LIMITS.waitingHashes) {
      throw new RequestError(429, 'busy', 'Many people are signing in. Try again in a moment.', {
        retryAfter: 5,
      });
    }
    if (this.running < AT_ONCE) this.running++;
    else await new Promise<void>((start) => this.waiting.push(start));
    try {
      return await work();
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.running--;
    }
  }
}

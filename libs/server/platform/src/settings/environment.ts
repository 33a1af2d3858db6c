import { isIP } from 'node:net';
import { z } from 'zod';

interface Variable {
  name: string;
  /** Reads the variable's text, which is trimmed and not empty. */
  schema: z.ZodType;
  /** Completes "NAME must be ...". */
  wanted: string;
  /** For `sandtable serve --help`. */
  help: string;
  /** A secret's value is never repeated. */
  secret?: true;
}

/** A misspelt "off" must not leave a door open. */
const onOrOff = { schema: z.stringbool(), wanted: '"on" or "off"' };

function wholeNumber(least: number, most: number): { schema: z.ZodType<number>; wanted: string } {
  return {
    schema: z.string().regex(/^\d+$/).transform(Number).pipe(z.number().min(least).max(most)),
    wanted: `a whole number from ${least} to ${most}`,
  };
}

const megabytes = wholeNumber(1, 100_000_000);

function oneOf<const Word extends string>(...words: Word[]): { schema: z.ZodType<Word>; wanted: string } {
  return { schema: z.string().toLowerCase().pipe(z.enum(words)), wanted: `one of ${words.join(', ')}` };
}

function listOf(isItem: (item: string) => boolean): z.ZodType<string[]> {
  return z
    .string()
    .transform((text) => text.split(/[\s,]+/).filter(Boolean))
    .refine((items) => items.every(isItem));
}

function isOrigin(text: string): boolean {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url !== undefined && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`;
}

function isAddressOrRange(text: string): boolean {
  const [, address = '', bits] = /^([^/%]+)(?:\/([1-9]\d*))?$/.exec(text) ?? [];
  const version = isIP(address);
  return version !== 0 && Number(bits ?? 0) <= (version === 4 ? 32 : 128);
}

/** Every environment variable that the server reads, by its option's name. docs/host/hosting.md lists each. */
export const VARIABLES = {
  databaseUrl: {
    name: 'DATABASE_URL',
    schema: z.string().regex(/^postgres(ql)?:\/\//),
    wanted: 'an address such as postgres://user:password@host/sandtable',
    help: 'a Postgres server to use in place of the embedded database',
    secret: true,
  },
  publicUrl: {
    name: 'PUBLIC_URL',
    schema: z.string().refine(isOrigin),
    wanted: 'an address such as https://club.example, with no path',
    help: 'the address that invitations and QR codes give',
  },
  trustedProxies: {
    name: 'TRUSTED_PROXIES',
    schema: listOf((item) => item === 'loopback' || isAddressOrRange(item)),
    wanted: 'a list of addresses, ranges such as 172.18.0.0/16, or "loopback"',
    help: 'the proxies whose X-Forwarded-For is believed',
  },
  guestPlay: { name: 'GUEST_PLAY', ...onOrOff, help: '"off" is the same as --no-guest-play' },
  openSignUp: { name: 'OPEN_SIGN_UP', ...onOrOff, help: '"off" is the same as --no-open-sign-up' },
  webhooks: { name: 'WEBHOOKS', ...onOrOff, help: '"off" sends no webhooks, and lets none be added' },
  webhookNetworks: {
    name: 'WEBHOOK_NETWORKS',
    schema: listOf(isAddressOrRange),
    wanted: 'a list of addresses, or ranges such as 192.168.1.0/24',
    help: 'where webhooks and pushes may go besides the public internet',
  },
  push: { name: 'PUSH', ...onOrOff, help: '"off" sends no Web Push; by default the same as WEBHOOKS' },
  smtpUrl: {
    name: 'SMTP_URL',
    schema: z.url({ protocol: /^smtps?$/, hostname: /./ }),
    wanted: 'an address such as smtps://user:password@mail.example',
    help: 'a mail server, for notifications and forgotten passwords',
    secret: true,
  },
  mailFrom: {
    name: 'MAIL_FROM',
    schema: z.string().regex(z.regexes.html5Email),
    wanted: 'an email address such as sandtable@club.example',
    help: "the sender of mail; by default sandtable@ and PUBLIC_URL's host",
  },
  logLevel: {
    name: 'LOG_LEVEL',
    ...oneOf('debug', 'info', 'warn', 'error', 'silent'),
    help: 'debug, info, warn, error or silent; debug logs every request',
  },
  logFormat: {
    name: 'LOG_FORMAT',
    ...oneOf('text', 'json'),
    help: 'text or json; by default text on a terminal, and json elsewhere',
  },
  metricsToken: {
    name: 'METRICS_TOKEN',
    schema: z.string().regex(/^[\w.~+/=-]{16,}$/),
    wanted: 'at least 16 letters, digits or signs from -._~+/=, with no spaces',
    help: 'turns on /api/metrics, for requests with this bearer token',
    secret: true,
  },
  shutdownNoticeSeconds: {
    name: 'SHUTDOWN_NOTICE_SECONDS',
    ...wholeNumber(0, 600),
    help: 'how long a stopping server fails readiness but still serves',
  },
  shutdownSeconds: {
    name: 'SHUTDOWN_SECONDS',
    ...wholeNumber(1, 600),
    help: 'how long requests may take to finish when the server stops',
  },
  backupDir: {
    name: 'BACKUP_DIR',
    schema: z.string(),
    wanted: 'a folder',
    help: 'where the database is backed up; by default "backups" in the data directory',
  },
  backupSeconds: {
    name: 'BACKUP_SECONDS',
    ...wholeNumber(0, 604_800),
    help: 'how often it is backed up, if it has changed; 0 for never',
  },
  backupKeep: {
    name: 'BACKUP_KEEP',
    ...wholeNumber(1, 100),
    help: 'how many recent, hourly, daily and monthly backups are kept',
  },
  guestQuotaMb: { name: 'GUEST_QUOTA_MB', ...megabytes, help: 'how much one guest may store' },
  accountQuotaMb: { name: 'ACCOUNT_QUOTA_MB', ...megabytes, help: 'how much one account may store' },
  clubQuotaMb: { name: 'CLUB_QUOTA_MB', ...megabytes, help: 'how much one club may store' },
  addressQuotaMb: {
    name: 'ADDRESS_QUOTA_MB',
    ...megabytes,
    help: 'how much the visitors at one address may add in a day',
  },
  serverQuotaMb: {
    name: 'SERVER_QUOTA_MB',
    ...megabytes,
    help: 'how much all may store together; guests and new accounts share a fifth of it',
  },
  diskReserveMb: {
    name: 'DISK_RESERVE_MB',
    ...wholeNumber(0, 100_000_000),
    help: 'how much of the disk is kept free for battles under way',
  },
} as const satisfies Record<string, Variable>;

/** What the variables say. One that is not set is absent, and `Settings` has its default. */
export type Environment = {
  -readonly [Option in keyof typeof VARIABLES]?: z.output<(typeof VARIABLES)[Option]['schema']>;
};

/** Throws one error that lists every mistake. An empty variable counts as not set. */
export function readEnvironment(env: Record<string, string | undefined>): Environment {
  const environment: Record<string, unknown> = {};
  const mistakes: string[] = [];
  for (const [option, { name, schema, wanted, secret }] of Object.entries<Variable>(VARIABLES)) {
    const text = env[name]?.trim();
    if (!text) continue;
    const reading = schema.safeParse(text);
    if (reading.success) environment[option] = reading.data;
    else mistakes.push(`${name} must be ${wanted}${secret ? '' : `; it is ${JSON.stringify(text)}`}.`);
  }
  if (environment['trustedProxies'] && !env[VARIABLES.publicUrl.name]?.trim()) {
    mistakes.push('PUBLIC_URL must be set with TRUSTED_PROXIES, to the address at which the proxy answers.');
  }
  if (mistakes.length > 0) throw new Error(mistakes.join('\n'));
  return environment;
}

import proxyAddress from '@fastify/proxy-addr';
import type { Ruleset } from '@sandtable/battle';
import type { IncomingMessage } from 'node:http';
import { MB } from '../system/disk';
import { QUOTAS, RATES, type QuotaBytes, type Rates } from './limits';
import type { Environment } from './environment';

/** What `environment.ts` reads, and what comes from flags or from tests. */
export interface PlatformOptions extends Environment {
  /** 0 takes any free port. */
  port: number;
  host: string;
  /** Holds the embedded database. Not used with `databaseUrl`. */
  dataDir: string;
  /** The dashboard's static export. */
  dashboardDir?: string;
  /** The built pages of GraphiQL and Swagger UI. */
  explorersDir?: string;
  /** Adds the sample club, unless it is there. */
  demo?: boolean;
  /** Makes a link for a new administrator even though there is one. */
  administratorLink?: boolean;
  rulesets: readonly Ruleset[];
  rates?: Partial<Rates>;
  /** A subscriber that reads nothing from one heartbeat to the next is dropped. */
  heartbeatMs?: number;
}

/** Injects the options as they were given, for a library that has some of its own. */
export const SERVER_OPTIONS = Symbol('server options');

/** The options, with their defaults. */
export class Settings {
  readonly host: string;
  readonly publicUrl: URL | undefined;
  readonly rulesets: readonly Ruleset[];
  readonly rates: Rates;
  readonly quotas: QuotaBytes;
  /** A folder on the disk whose reserve is kept. A Postgres server's own is unknown, so that of its backups stands for it. */
  readonly reservedFolder: string;
  readonly demo: boolean;
  readonly guestPlay: boolean;
  readonly openSignUp: boolean;
  readonly sendsEmail: boolean;
  readonly metricsToken: string | undefined;
  readonly shutdownNoticeSeconds: number;
  readonly heartbeatMs: number;
  readonly shutdownSeconds: number;
  readonly isTrustedProxy: (address: string, hop: number) => boolean;

  constructor({ host, publicUrl, rulesets, rates, ...options }: PlatformOptions) {
    this.demo = options.demo ?? false;
    this.guestPlay = options.guestPlay ?? true;
    this.openSignUp = options.openSignUp ?? true;
    this.sendsEmail = options.smtpUrl !== undefined;
    this.metricsToken = options.metricsToken;
    this.shutdownNoticeSeconds = options.shutdownNoticeSeconds ?? 0;
    this.heartbeatMs = options.heartbeatMs ?? 10_000;
    this.shutdownSeconds = options.shutdownSeconds ?? 5;
    this.isTrustedProxy = proxyAddress.compile(options.trustedProxies ?? []);
    this.host = host;
    this.publicUrl = publicUrl ? new URL(publicUrl) : undefined;
    this.rulesets = rulesets;
    this.rates = { ...RATES, ...rates };
    this.reservedFolder = (options.databaseUrl && options.backupDir) || options.dataDir;
    this.quotas = {
      guest: (options.guestQuotaMb ?? QUOTAS.guest) * MB,
      account: (options.accountQuotaMb ?? QUOTAS.account) * MB,
      club: (options.clubQuotaMb ?? QUOTAS.club) * MB,
      address: (options.addressQuotaMb ?? QUOTAS.address) * MB,
      server: (options.serverQuotaMb ?? QUOTAS.server) * MB,
      reserve: (options.diskReserveMb ?? QUOTAS.reserve) * MB,
    };
  }

  /** The client's own address, even when its request came through a trusted proxy. */
  clientAddressOf(request: IncomingMessage): string {
    const { socket, headers } = request;
    if (!headers['x-forwarded-for'] || !socket.remoteAddress) return socket.remoteAddress ?? '';
    return proxyAddress(request, this.isTrustedProxy);
  }

  get listensEverywhere(): boolean {
    return this.host === '0.0.0.0' || this.host === '::';
  }

  get isHttps(): boolean {
    return this.publicUrl?.protocol === 'https:';
  }

  get rulesetIds(): string[] {
    return this.rulesets.map(({ id }) => id);
  }
}

import proxyAddress from '@fastify/proxy-addr';
import type { Ruleset } from '@sandtable/battle';
import type { IncomingMessage } from 'node:http';
import { OWASP_COST, type PasswordCost } from '../../../identity/src/accounts/passwords';
import { MB } from '../common/disk';
import { QUOTAS, RATES, type QuotaBytes, type Rates } from '../common/limits';
import type { Environment } from './environment';
import { RULESETS } from '../../../../../apps/api/src/rulesets';
import { resolveByDns, type ResolveHost } from '../../../notifications/src/webhooks/destinations/resolving';
import { WEBHOOK_TIMES, type WebhookTimes } from '../../../notifications/src/webhooks/limits';

/** What `environment.ts` reads, and what comes from flags or from tests. */
export interface ServerOptions extends Environment {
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
  passwordCost?: PasswordCost;
  rulesets?: readonly Ruleset[];
  rates?: Partial<Rates>;
  /** A subscriber that reads nothing from one roll call to the next is dropped. */
  rollCallMs?: number;
  /** Finds where a webhook's address leads. */
  resolveHost?: ResolveHost;
  webhookTimes?: Partial<WebhookTimes>;
}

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
  readonly passwordCost: PasswordCost;
  readonly metricsToken: string | undefined;
  readonly shutdownNoticeSeconds: number;
  readonly rollCallMs: number;
  readonly shutdownSeconds: number;
  readonly webhooks: boolean;
  readonly webhookNetworks: readonly string[];
  readonly webhookTimes: WebhookTimes;
  readonly resolveHost: ResolveHost;
  readonly isTrustedProxy: (address: string, hop: number) => boolean;

  constructor({ host, publicUrl, rulesets = RULESETS, rates, ...options }: ServerOptions) {
    this.demo = options.demo ?? false;
    this.guestPlay = options.guestPlay ?? true;
    this.openSignUp = options.openSignUp ?? true;
    this.passwordCost = options.passwordCost ?? OWASP_COST;
    this.metricsToken = options.metricsToken;
    this.shutdownNoticeSeconds = options.shutdownNoticeSeconds ?? 0;
    this.rollCallMs = options.rollCallMs ?? 10_000;
    this.shutdownSeconds = options.shutdownSeconds ?? 5;
    this.isTrustedProxy = proxyAddress.compile(options.trustedProxies ?? []);
    this.webhooks = options.webhooks ?? true;
    this.webhookNetworks = options.webhookNetworks ?? [];
    this.webhookTimes = { ...WEBHOOK_TIMES, ...options.webhookTimes };
    this.resolveHost = options.resolveHost ?? resolveByDns;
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

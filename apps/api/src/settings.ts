import type { Ruleset } from '@sandtable/battle';
import { OWASP_COST, type PasswordCost } from './accounts/passwords';
import { RATES, type Rates } from './common/limits';
import { RULESETS } from './rulesets';

export interface ServerOptions {
  /** 0 takes any free port. */
  port: number;
  host: string;
  /** Holds the embedded database. Not used with `databaseUrl`. */
  dataDir: string;
  databaseUrl?: string;
  /** The address that links begin with, when that is not the machine's own. */
  publicUrl?: string;
  /** The dashboard's static export. */
  dashboardDir?: string;
  /** Adds the sample club, unless it is there. */
  demo?: boolean;
  /** Whether people with no account may play. By default they may. */
  guestPlay?: boolean;
  /** Whether anybody may make an account without a link. By default anybody may. */
  openSignUp?: boolean;
  /** Makes a link for a new administrator even though there is one. */
  administratorLink?: boolean;
  passwordCost?: PasswordCost;
  rulesets?: readonly Ruleset[];
  rates?: Partial<Rates>;
}

function publicUrlOf(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url;
  throw new Error(`The public URL must be like https://example.org, with no path; it is "${text}".`);
}

/** The options, checked and with their defaults. */
export class Settings {
  readonly host: string;
  readonly publicUrl: URL | undefined;
  readonly rulesets: readonly Ruleset[];
  readonly rates: Rates;
  readonly demo: boolean;
  readonly guestPlay: boolean;
  readonly openSignUp: boolean;
  readonly passwordCost: PasswordCost;

  constructor({ host, publicUrl, rulesets = RULESETS, rates, ...options }: ServerOptions) {
    this.demo = options.demo ?? false;
    this.guestPlay = options.guestPlay ?? true;
    this.openSignUp = options.openSignUp ?? true;
    this.passwordCost = options.passwordCost ?? OWASP_COST;
    this.host = host;
    this.publicUrl = publicUrl ? publicUrlOf(publicUrl) : undefined;
    this.rulesets = rulesets;
    this.rates = { ...RATES, ...rates };
  }

  get isHttps(): boolean {
    return this.publicUrl?.protocol === 'https:';
  }

  get rulesetIds(): string[] {
    return this.rulesets.map(({ id }) => id);
  }
}

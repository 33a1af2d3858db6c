import type { PasswordOptions } from '@sandtable/server-identity';
import type { ChannelOptions, InboxOptions, WebhookOptions } from '@sandtable/server-notifications';
import type { PlatformOptions, WorkerOptions } from '@sandtable/server-platform';
import { JOBS } from './jobs';
import { RULESETS } from './rulesets';

/** What every library can be told. */
export type FullOptions = PlatformOptions &
  WorkerOptions &
  PasswordOptions &
  WebhookOptions &
  InboxOptions &
  ChannelOptions;

export type ServerOptions = Omit<FullOptions, 'rulesets' | 'jobs'> & Partial<Pick<FullOptions, 'rulesets'>>;

/**
 * The build puts the threads' bundle beside the server's. A thread can load neither TypeScript nor a ruleset that
 * was not built in, so most tests have none.
 */
export function withAppDefaults({ rulesets = RULESETS, ...options }: ServerOptions): FullOptions {
  const isBuilt = !import.meta.url.endsWith('.ts') && rulesets === RULESETS;
  const workerScript = isBuilt ? new URL('worker-thread.mjs', import.meta.url) : undefined;
  return { workerScript, ...options, rulesets, jobs: JOBS };
}

import { Injectable } from '@nestjs/common';
import { AccountLetters, type LetterKind } from '@sandtable/server-identity';
import { Database, Links, log, Metrics, type Background } from '@sandtable/server-platform';
import { InboxTimes } from '../inbox/limits';
import { attemptWithin, outcomeOfFault, spread, type AttemptOutcome } from '../sending/attempts';
import { Dispatcher } from '../sending/dispatcher';
import { ChannelSettings } from './channel-settings';
import { mailOf, owedOn, pushMessageOf } from './gathering';
import { Mailer, type Mail } from './mailer';
import { Pusher } from './pusher';
import { Routes, type Route, type RouteKind } from './routes';

/** In each process. Mail servers take few connections from one sender. */
const AT_ONCE = { push: 50, mail: 4 };
/** Nobody is still waiting for a letter after this. */
const LETTER_MS = 3 * 3_600_000;

/** An attempt's outcome; or else the time until there is something to send, or that there never will be. */
type Attempted = AttemptOutcome | { laterMs: number } | 'nothingToSend';

const INTERRUPTED = { laterMs: 0 };

/** Sends what the routes owe. Push and mail have a dispatcher each, so that neither can hold up the other. */
@Injectable()
export class ChannelSender implements Background {
  private dispatchers: Dispatcher<Route>[] = [];
  private readonly count: (channel: RouteKind, outcome: 'delivered' | 'retrying' | 'failed') => void;

  constructor(
    private readonly database: Database,
    private readonly settings: ChannelSettings,
    private readonly times: InboxTimes,
    private readonly routes: Routes,
    private readonly pusher: Pusher,
    private readonly mailer: Mailer,
    private readonly letters: AccountLetters,
    private readonly links: Links,
    metrics: Metrics,
  ) {
    const help = 'Attempts at pushes and mails, by what came of them.';
    const counter = metrics.counter('notification_deliveries_total', help, ['channel', 'outcome']);
    this.count = (channel, outcome) => counter.inc({ channel, outcome });
  }

  start(): void {
    const { push, smtpUrl, times } = this.settings;
    const dispatch = (kinds: RouteKind[], atOnce: number): Dispatcher<Route> =>
      new Dispatcher({
        atOnce,
        pollMs: times.pollMs,
        claim: (most) => this.routes.claim(kinds, most, times.leaseMs),
        deliver: async (route, cancelling) =>
          this.record(route, await this.attempt(route, cancelling).catch(outcomeOfFault)),
      });
    this.dispatchers = [
      ...(push ? [dispatch(['push'], AT_ONCE.push)] : []),
      ...(smtpUrl ? [dispatch(['email', 'confirmation', 'reset'], AT_ONCE.mail)] : []),
    ];
  }

  async stop(): Promise<void> {
    await Promise.all(this.dispatchers.map((dispatcher) => dispatcher.stop()));
  }

  /** It writes the message afresh each time, and holds no database connection while it waits for the receiver. */
  private async attempt(route: Route, cancelling: AbortController): Promise<Attempted> {
    const { kind, guestId, subscription, unsubscribeToken } = route;
    if (kind !== 'push' && kind !== 'email') return this.mail(await this.letterOn(route, kind), cancelling);
    const owed = route.isOff ? undefined : await owedOn(this.database.manager, kind, route);
    if (!owed) return 'nothingToSend';
    // What made it due has been read or cleared, and the rest must have its own time to be.
    const laterMs = owed[0].createdAt.getTime() + this.times.gatherMs[kind] - Date.now();
    if (laterMs > 0) return { laterMs };
    if (subscription) {
      const send = (signal: AbortSignal): Promise<AttemptOutcome> =>
        this.pusher.send(subscription, pushMessageOf(owed), signal);
      return (await attemptWithin(this.settings.times.answerMs, cancelling, send)) ?? INTERRUPTED;
    }
    const to = await this.letters.addressOf(guestId);
    return this.mail(
      to && unsubscribeToken ? mailOf(owed, to, unsubscribeToken, this.links) : undefined,
      cancelling,
    );
  }

  private async letterOn({ guestId, since }: Route, kind: LetterKind): Promise<Mail | undefined> {
    return Date.now() - since.getTime() < LETTER_MS ? this.letters.write(kind, guestId) : undefined;
  }

  private async mail(mail: Mail | undefined, cancelling: AbortController): Promise<Attempted> {
    if (!mail) return 'nothingToSend';
    const send = (signal: AbortSignal): Promise<AttemptOutcome> => this.mailer.send(mail, signal);
    const outcome = await attemptWithin(this.settings.times.mailAnswerMs, cancelling, send);
    if (outcome?.problem)
      log.warn({ problem: outcome.problem }, 'A mail could not be sent through SMTP_URL.');
    return outcome ?? INTERRUPTED;
  }

  private record(route: Route, attempted: Attempted): Promise<void> {
    if (attempted === 'nothingToSend') return this.finish(route);
    if ('laterMs' in attempted) return this.routes.putOff(route, attempted.laterMs);
    const { retriesMs, longestRetryAfterMs } = this.settings.times;
    const { problem, isGone, waitMs = 0 } = attempted;
    const usualMs = problem && !isGone ? retriesMs[route.failures] : undefined;
    this.count(route.kind, !problem ? 'delivered' : usualMs === undefined ? 'failed' : 'retrying');
    if (isGone && route.kind === 'push') return this.routes.remove(route);
    if (usualMs === undefined) return this.finish(route);
    const pauseMs = Math.max(spread(usualMs), Math.min(waitMs, longestRetryAfterMs));
    return this.routes.putOff(route, pauseMs, route.failures + 1);
  }

  private finish(route: Route): Promise<void> {
    const { kind } = route;
    return kind === 'push' || kind === 'email'
      ? this.routes.settle(route, this.times.gatherMs[kind])
      : this.routes.remove(route);
  }
}

import type { Ruleset } from '@sandtable/battle';
import type { CompetitionView, EntrantView, GameView } from '@sandtable/server-competitions/testing';
import { until } from '@sandtable/test-kit';
import { notOnce } from '../clients/checks';
import type { System } from '../clients/system';
import { PATIENCE_SECONDS, PlayedBattle } from '../clients/played-battle';
import { RetryingClient } from '../clients/retrying-client';
import type { WebhookAudit } from './webhook-audit';
import { verifyUnplayed } from './unplayed';

const REPORT = { outcome: 'firstWon', firstVictoryPoints: 5, secondVictoryPoints: 2 };

/** Each of a week's four games is settled in another way, which leaves this source and this line of the audit trail. */
const SOURCES = ['battle', 'battle', 'players', 'deadline'];
const AUDIT_LINES = ['battle-reported', 'battle-reported', 'result-confirmed', 'game-overdue'];

type Week = [conceded: GameView, timeCalled: GameView, confirmed: GameView, unanswered: GameView];

export interface Club {
  id: string;
  organiser: RetryingClient;
  webhooks: WebhookAudit;
}

export async function foundClub(system: System, webhooks: WebhookAudit): Promise<Club> {
  const organiser = await RetryingClient.account(system, 'sample-organiser');
  const { body } = await organiser.graphql<{ id: string }>(
    'mutation { createClub(input: { name: "Sample Club" }) { ... on Club { id } } }',
  );
  await webhooks.subscribe(organiser, ['roundPublished', 'resultConfirmed', 'battleFinished'], body.id);
  return { id: body.id, organiser, webhooks };
}

function keyOf(entrant: EntrantView | null): string {
  return new URLSearchParams(entrant?.link?.path.split('?')[1]).get('key') as string;
}

/** The first week of a new league of eight. */
export class LeagueWeek {
  private id = '';

  constructor(
    private readonly system: System,
    private readonly club: Club,
    private readonly ruleset: Ruleset,
  ) {}

  async play(): Promise<void> {
    const [conceded, timeCalled, confirmed, unanswered] = await this.publish();
    await Promise.all([
      this.fight(conceded, (table) => table.concede()),
      this.fight(timeCalled, () => this.change('callTimeOnGame', `game: "${timeCalled.id}", when: now`)),
      this.report(confirmed, 'first').then(() => this.report(confirmed, 'second')),
      this.report(unanswered, 'first'),
    ]);
    await this.letADayPass();
    const settled = async (): Promise<CompetitionView | undefined> =>
      [await this.read()].find(({ rounds }) => rounds[0]?.unreported === 0);
    await this.audit(await until(settled, `the results of league ${this.id}`, PATIENCE_SECONDS));
    for (const { battle } of [confirmed, unanswered]) {
      await verifyUnplayed(this.system, this.club.organiser, battle?.id as string);
    }
  }

  private async publish(): Promise<Week> {
    const input = {
      name: 'Sample League',
      ruleset: this.ruleset.id,
      settings: { format: 'league' },
      createBattles: true,
      scenarios: [{ scenario: this.ruleset.scenarios[0]?.id }],
    };
    const { body } = await this.club.organiser.graphql<{ id: string }>(
      `mutation ($club: ID!, $input: CompetitionPlanInput!) {
        createCompetition(club: $club, input: $input) { ... on Competition { id } } }`,
      { club: this.club.id, input },
    );
    this.id = body.id;
    await this.change('openCompetition', '');
    const entrants = [...'ABCDEFGH'].map((letter) => `{ name: "Sample ${letter}" }`);
    await this.change('enterPlayers', `input: { entrants: [${entrants.join()}] }`);
    await this.change('pairRound', 'round: 1');
    await this.change('publishRound', 'round: 1');
    const withBattles = async (): Promise<Week | false> => {
      const games = (await this.read()).rounds[0]?.games ?? [];
      return games.length === SOURCES.length && games.every(({ battle }) => battle) && (games as Week);
    };
    return until(withBattles, `the battles of league ${this.id}`, PATIENCE_SECONDS);
  }

  private async fight(game: GameView, end: (table: PlayedBattle) => Promise<void>): Promise<void> {
    const [blue, red] = [await RetryingClient.guest(this.system), await RetryingClient.guest(this.system)];
    await this.change('takeSeat', `game: "${game.id}", key: "${keyOf(game.first)}"`, blue);
    await this.change('takeSeat', `game: "${game.id}", key: "${keyOf(game.second)}"`, red);
    const table = new PlayedBattle(
      this.system,
      game.battle?.id as string,
      { blue, red },
      { ruleset: this.ruleset },
    );
    // Even when the faults are over: a battle on which time is called before its first turn counts for nothing.
    await table.play(10);
    await end(table);
    await table.audit();
    this.club.webhooks.expect('battle.finished', table.id);
  }

  private async report(game: GameView, corner: 'first' | 'second'): Promise<void> {
    const step = corner === 'first' ? 'report' : 'confirmation';
    const path = `/competitions/${this.id}/games/${game.id}/${step}?key=${keyOf(game[corner])}`;
    await new RetryingClient(this.system).rest(path, REPORT);
  }

  /** The API refuses a deadline in the past. */
  private async letADayPass(): Promise<void> {
    const backdate = `
      WITH late AS (UPDATE competition_round SET deadline = now() WHERE competition_id = $1)
      UPDATE game SET claimed_at = now() - interval '1 day' WHERE competition_id = $1 AND claim IS NOT NULL`;
    const attempt = (): Promise<unknown> =>
      this.system.postgres.query(backdate, [this.id]).catch(() => false);
    await until(attempt, 'Postgres to move a deadline', PATIENCE_SECONDS);
  }

  private async audit({ rounds, standings }: CompetitionView): Promise<void> {
    const { tally } = this.system;
    const games = rounds[0]?.games ?? [];
    const { edges } = await this.club.organiser.rest<{ edges: { node: { action: string } }[] }>(
      `/clubs/${this.club.id}/audit?subject=${this.id}&first=500`,
    );
    const actions = edges.map(({ node }) => node.action);
    const [conceded, , ...reported] = games.map(({ result }) => result?.outcome);
    const faults = [
      ...notOnce(['round-published', ...AUDIT_LINES], actions),
      ...notOnce(
        SOURCES,
        games.map(({ source }) => String(source)),
      ),
      conceded !== 'secondWon' && 'the player who conceded did not lose',
      reported.some((outcome) => outcome !== REPORT.outcome) && 'a report was not what counted',
      standings.some(({ played }) => played !== 1) && 'the standings do not show one game each',
    ];
    for (const fault of faults) tally.check(!fault, `League ${this.id}: ${fault}.`);
    this.club.webhooks.expect('round.published', this.id);
    for (const { id } of games) this.club.webhooks.expect('result.confirmed', id);
    tally.count('league results', games.length);
    tally.count(
      'league reports that stood after a day',
      games.filter(({ source }) => source === 'deadline').length,
    );
  }

  private read(): Promise<CompetitionView> {
    return this.club.organiser.rest(`/competitions/${this.id}`);
  }

  /** A conflict may only mean that an unanswered attempt did the work; the audit shows whether it did. */
  private async change(mutation: string, args: string, by = this.club.organiser): Promise<void> {
    const { body } = await by.graphql<{ __typename: string }>(
      `mutation { ${mutation}(competition: "${this.id}" ${args}) { __typename } }`,
    );
    if (!['Competition', 'Conflict'].includes(body.__typename)) {
      throw new Error(`League ${this.id}: ${mutation} gave ${body.__typename}.`);
    }
  }
}

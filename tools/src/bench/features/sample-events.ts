import { armourBattles } from '@sandtable/armour-battles';
import { challengeable, isFinished, type Format } from '@sandtable/competition';
import {
  announce,
  changePage,
  createTeam,
  divide,
  enterPlayers,
  finish,
  newCompetition,
  planSchema,
  snapshotOf,
  type CheckedPlan,
  type CompetitionChanges,
} from '@sandtable/server-competitions';
import { issueChallenge } from '@sandtable/server-competitions/testing';
import type { EntityManager } from 'typeorm';
import { expected, SamplePlay } from '../../../../apps/api/src/demo/sample-play';
import { SAMPLE_PACK, sampleSeasonPlans } from '../../../../apps/api/src/demo/sample-season-plans';
import type { SamplePeople } from './sample-people';

export const SEASONS = 3;
export const YEAR_MS = 365 * 24 * 3_600_000;
/** Players in each past event, and in each of today's at a club's size. */
const [PAST_FIELD, FIELD] = [12, 48];
const [TEAM, DIVISION] = [3, 12];

type Kind = Format | 'teams' | 'doubles';
export type Events = Record<Kind | 'finished' | 'toPair' | 'open', string>;

function plansOf(game: string): Record<Kind, object> {
  const { finished, teams } = sampleSeasonPlans(game);
  const plain = (settings: object, more = {}): object => ({ ruleset: armourBattles.id, settings, ...more });
  return {
    swiss: { ...finished, settings: { ...finished.settings, rounds: 4 } },
    teams: { ...teams, lists: undefined },
    doubles: plain({ rounds: 3 }, { doubles: true }),
    knockout: plain({ format: 'knockout' }),
    doubleElimination: plain({ format: 'doubleElimination' }),
    league: plain({ format: 'league', legs: 1 }),
    roundRobin: plain({ format: 'roundRobin' }),
    ladder: plain({ format: 'ladder' }),
  };
}

async function climb(play: SamplePlay): Promise<void> {
  for (const { id } of play.competition.entrants) {
    const [above] = challengeable(play.competition.model, id);
    if (above) await play.do(issueChallenge(above), id);
    await play.giveResults();
  }
}

async function playToTheEnd(play: SamplePlay): Promise<void> {
  if (play.competition.format.hasChallenges) await climb(play);
  else while (!isFinished(play.competition.paired)) await play.playRound();
  await play.giveMarks();
  await play.do(finish);
}

async function playTwoRounds(play: SamplePlay): Promise<void> {
  await play.playRound();
  await play.playRound();
}

async function playIntoRoundThree(play: SamplePlay): Promise<void> {
  if (play.competition.format.hasChallenges) return climb(play);
  await playTwoRounds(play);
  await play.publishRound();
}

/** A larger club has had more events of the same size, and those of today have larger fields. */
export async function addEvents(
  manager: EntityManager,
  changes: CompetitionChanges,
  people: SamplePeople,
): Promise<Events> {
  const plans = plansOf(people.game);
  const kinds = Object.keys(plans) as Kind[];
  let made = 0;

  async function add(
    kind: Kind,
    field: number,
    run: (play: SamplePlay) => Promise<void>,
    { startsAt = Date.now(), withOwner = true } = {},
  ): Promise<string> {
    const name = `Sample Event ${++made}`;
    const plan = planSchema.parse({ ...plans[kind], name, startsAt, visibility: 'public' }) as CheckedPlan;
    const competition = newCompetition(people.club, plan);
    competition.record.status = 'open';
    const players = people.draw(field, withOwner).map(({ id }) => id);
    const partners = kind === 'doubles' ? players.splice(field / 2) : [];
    const entries = players.map((player, index) => ({ player, partner: partners[index] }));
    expected(await enterPlayers(manager, competition, entries));
    await changes.store(manager, competition, null);
    competition.notes.length = 0;
    const [before, play] = [snapshotOf(competition), new SamplePlay(manager, competition)];
    const ids = competition.entrants.map(({ id }) => id);
    if (kind === 'league') await play.do((league) => divide(league, field / DIVISION));
    if (kind === 'swiss') await play.handInLists();
    while (kind === 'teams' && ids.length > 0)
      await play.do(createTeam({ name: `Sample Team ${ids.length / TEAM}`, members: ids.splice(0, TEAM) }));
    await play.do(changePage({ pack: SAMPLE_PACK, timetable: [] }, undefined));
    await play.do(announce('Sample: welcome to the event.'));
    await run(play);
    await changes.store(manager, competition, null, before);
    return competition.record.id;
  }

  const past = SEASONS * kinds.length * people.scale;
  for (let index = 0; index < past; index++) {
    const kind = kinds[index % kinds.length] as Kind;
    await add(kind, kind === 'roundRobin' ? PAST_FIELD / 2 : PAST_FIELD, playToTheEnd, {
      startsAt: Math.round(Date.now() - SEASONS * YEAR_MS * (1 - index / past)),
      withOwner: index % 3 === 0,
    });
  }
  // The inboxes would find these to be over, one by one.
  await manager.query(`DELETE FROM queued_notice WHERE facts->>'event' <> 'announcementPosted'`);
  const field = FIELD * people.scale;
  const events: Partial<Events> = {
    finished: await add('swiss', field, playToTheEnd),
    toPair: await add('swiss', field, playTwoRounds),
    open: await add('swiss', field, async () => undefined, { withOwner: false }),
  };
  // The games of a round robin grow with the square of its field, so a large field plays a league.
  for (const kind of kinds)
    events[kind] = await add(kind, kind === 'roundRobin' ? DIVISION : field, playIntoRoundThree);
  return events as Events;
}

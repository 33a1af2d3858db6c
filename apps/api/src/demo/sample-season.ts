import { HOUR_MS } from '@sandtable/battle';
import {
  announce,
  changePage,
  type ClubGameRow,
  createTeam,
  enterPlayers,
  finish,
  newCompetition,
  rankingPlanSchema,
  SeasonRankingRow,
  snapshotOf,
  type CheckedPlan,
  type CompetitionChanges,
} from '@sandtable/server-competitions';
import { audit } from '@sandtable/server-identity';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { samplePlayers } from './sample-club';
import { expected, SamplePlay } from './sample-play';
import { SAMPLE_PACK, TIMETABLE, type SeasonPlans } from './sample-season-plans';

const TEAMS = ['Sample Anvils', 'Sample Badgers', 'Sample Comets', 'Sample Drakes'];
const FIELD = 12;
const ENTERED_SO_FAR = 7;

/** The sample club's own game, while its season is still to be added. The audit trail outlives what its owner deletes. */
export async function gameWithoutSeason(
  manager: EntityManager,
): Promise<Pick<ClubGameRow, 'id' | 'clubId'> | undefined> {
  const [game] = await manager.query<Pick<ClubGameRow, 'id' | 'clubId'>[]>(
    `SELECT club_game.id, club_id AS "clubId" FROM club_game JOIN club ON club.id = club_id
     WHERE is_sample AND NOT EXISTS (SELECT FROM audit_entry
       WHERE club_id = club.id AND action IN ('ranking-made', 'game-added'))`,
  );
  return game;
}

async function playToAwards(play: SamplePlay): Promise<void> {
  for (let round = 0; round < play.competition.record.settings.rounds; round++) await play.playRound();
  await play.giveMarks();
  await play.do(finish);
  await play.do(announce('Sample: the awards are out. Thank you all for coming.'));
}

/** It stops where the captains are to choose. */
async function playAsTeams(play: SamplePlay): Promise<void> {
  const ids = play.competition.entrants.map(({ id }) => id);
  for (const [team, name] of TEAMS.entries())
    await play.do(createTeam({ name, members: ids.filter((_id, at) => at % TEAMS.length === team) }));
  await play.playRound();
  await play.publishRound();
  await play.do(announce('Sample: captains, please put up your defenders for round 2.'));
}

async function addRanking(manager: EntityManager, clubId: string): Promise<void> {
  const { isPublic, ...rules } = rankingPlanSchema.parse({ name: 'Sample Season', isPublic: true, best: 3 });
  await manager.insert(SeasonRankingRow, {
    id: randomUUID(),
    clubId,
    createdAt: new Date(),
    isPublic,
    rules,
  });
  const summary = `Made the season ranking "${rules.name}".`;
  await audit(manager, { clubId, actor: null, action: 'ranking-made', summary });
}

/** Three events of the club's own game, and a ranking. Call it inside a transaction. */
export async function addSampleSeason(
  changes: CompetitionChanges,
  manager: EntityManager,
  plans: SeasonPlans<CheckedPlan>,
): Promise<void> {
  // Processes that start together take turns.
  await manager.query('SELECT 1 FROM installation FOR UPDATE');
  const game = await gameWithoutSeason(manager);
  if (!game) return;
  const events: [CheckedPlan, number, (play: SamplePlay) => Promise<void>][] = [
    [plans.finished, FIELD, playToAwards],
    [plans.teams, FIELD, playAsTeams],
    [plans.open, ENTERED_SO_FAR, (play) => play.do(announce('Sample: entry is open to anyone.'))],
  ];
  for (const [plan, players, run] of events) {
    const competition = newCompetition(game.clubId, plan);
    competition.record.status = 'open';
    expected(await enterPlayers(manager, competition, samplePlayers(players)));
    await changes.store(manager, competition, null);
    // Its lines so far have been stored.
    competition.notes.length = 0;
    const [before, play] = [snapshotOf(competition), new SamplePlay(manager, competition)];
    const at = (hours: number): number => (plan.startsAt ?? 0) + hours * HOUR_MS;
    const timetable = TIMETABLE.map(([title, from, to]) => ({ title, startsAt: at(from), endsAt: at(to) }));
    await play.do(changePage({ pack: SAMPLE_PACK, timetable }, undefined));
    await play.handInLists();
    await run(play);
    await changes.store(manager, competition, null, before);
  }
  await addRanking(manager, game.clubId);
}

import { Injectable } from '@nestjs/common';
import type { SetupRequest } from '@sandtable/battle';
import { GAME_SIDES, isOpen } from '@sandtable/competition';
import {
  BattleOpening,
  ScenarioLibrary,
  Timekeeper,
  type Playable,
  type SeatAssignment,
} from '@sandtable/server-battles';
import { Quotas } from '@sandtable/server-identity';
import { Database, failed, reportFault } from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import { CompetitionScenarioRow, GameRow } from '../model/competitions.entities';
import type { EntrantRecord, GameRecord, LoadedCompetition } from '../model/loaded-competition';
import type { RoundScenario } from '../model/plan.shapes';
import { setupRequestOf } from '../model/plans';
import { loadCompetitions, lockCompetition } from '../store/loading';
import { raiseVersion } from '../store/saving';

/** The embedded database serves nobody else during a transaction, so a large round is opened in parts. */
const BATTLES_AT_ONCE = 16;
/** Battles of a large scenario are slow to store, so fewer of them share a transaction. */
const TRANSACTION_MS = 40;

/** SQL that follows FROM, for the games that should have a battle and have none. */
export const LACKING_BATTLES = `game JOIN competition ON competition.id = game.competition_id
  JOIN competition_round ON competition_round.competition_id = competition.id AND competition_round.number = round
  WHERE result IS NULL AND second_id IS NOT NULL AND battle_id IS NULL AND published_at IS NOT NULL
    AND scenario IS NOT NULL AND (arrangements->>'createBattles')::boolean`;

async function requestFor(
  manager: EntityManager,
  { record }: LoadedCompetition,
  scenario: RoundScenario,
): Promise<SetupRequest> {
  const savedId = scenario.savedScenario;
  const copy = savedId
    ? await manager.findOneBy(CompetitionScenarioRow, { competitionId: record.id, savedId })
    : null;
  return setupRequestOf(record.arrangements, scenario, copy);
}

/** Keeps battles in step with the games that they are played for. */
@Injectable()
export class GameBattles {
  constructor(
    private readonly database: Database,
    private readonly library: ScenarioLibrary,
    private readonly opening: BattleOpening,
    private readonly timekeeper: Timekeeper,
    private readonly quotas: Quotas,
  ) {}

  /** What a stored change leaves to do. It cannot undo the change, and what this fails to do is done later. */
  async followUp({ record, games, timeCalls }: LoadedCompetition): Promise<void> {
    // A battle that has ended meanwhile refuses, which is as good.
    for (const [id, when] of timeCalls) await this.timekeeper.callTime(id, when).catch(reportFault);
    if (record.arrangements.createBattles && games.some((game) => isOpen(game) && !game.battleId)) {
      await this.openSome(record.id).catch(reportFault);
    }
  }

  /** Says whether more may be lacking. A battle and its game's link to it are stored together. */
  async openSome(competitionId: string): Promise<boolean> {
    // A scenario cannot be read during a transaction, so one that needs a scenario ends, and is tried again.
    for (const prepared = new Map<string, Playable>(); ;) {
      const outcome = await this.quotas.onBehalfOf(competitionId, () =>
        this.database.manager.transaction((manager) => this.openPrepared(manager, competitionId, prepared)),
      );
      if (typeof outcome === 'boolean') return outcome;
      const playable = await this.library.prepare({ owners: [competitionId] }, outcome);
      if (failed(playable)) {
        throw new Error(`The battles of competition ${competitionId} cannot be set up. ${playable.message}`);
      }
      prepared.set(JSON.stringify(outcome), playable);
    }
  }

  /** As `openSome`; but if a setup is not among those prepared, it stores nothing and returns what to prepare. */
  private async openPrepared(
    manager: EntityManager,
    competitionId: string,
    prepared: Map<string, Playable>,
  ): Promise<boolean | SetupRequest> {
    await lockCompetition(manager, competitionId);
    const lacking = await manager.query<{ id: string }[]>(
      `SELECT game.id FROM ${LACKING_BATTLES} AND competition.id = $1 ORDER BY round, game.number LIMIT $2`,
      [competitionId, BATTLES_AT_ONCE],
    );
    const ids = lacking.map(({ id }) => id);
    const [competition] = ids.length > 0 ? await loadCompetitions(manager, [competitionId], ids) : [];
    if (!competition) return false;
    const openings: [GameRecord, Playable][] = [];
    for (const round of competition.rounds) {
      const request = await requestFor(manager, competition, round.scenario as RoundScenario);
      const playable = prepared.get(JSON.stringify(request));
      if (!playable) return request;
      for (const game of competition.gamesOf(round)) openings.push([game, playable]);
    }
    const until = performance.now() + TRANSACTION_MS;
    let opened = 0;
    for (const [game, playable] of openings) {
      if (opened > 0 && performance.now() > until) break;
      await this.open(manager, competition, game, playable);
      opened++;
    }
    await raiseVersion(manager, competitionId);
    return opened < openings.length || ids.length === BATTLES_AT_ONCE;
  }

  private async open(
    manager: EntityManager,
    competition: LoadedCompetition,
    game: GameRecord,
    playable: Playable,
  ): Promise<void> {
    const { clubId, visibility, arrangements } = competition.record;
    const [first, second] = GAME_SIDES.map((side) => competition.entrant(game[side] as string)) as [
      EntrantRecord,
      EntrantRecord,
    ];
    const offerTo = ({ guestId, partner, name }: EntrantRecord): SeatAssignment =>
      arrangements.playedByBots
        ? { holder: 'bot', name }
        : { holder: 'reserved', guestId, partnerId: partner?.guestId, name };
    const { record: battle } = await this.opening.open(manager, {
      ...playable,
      clubId,
      visibility,
      creatorId: null,
      pace: 0,
      seating: { blue: offerTo(first), red: offerTo(second) },
    });
    await manager.update(GameRow, { id: game.id }, { battleId: battle.id, awaitsBattle: true });
  }
}

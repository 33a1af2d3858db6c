import { Injectable } from '@nestjs/common';
import { capitalised, groupBy } from '@sandtable/battle';
import { hasEngine } from '@sandtable/engine';
import { playedBattlesOf, type PlayedBattle } from '@sandtable/server-battles';
import { guestOf, PlayerRow, type Caller } from '@sandtable/server-identity';
import { Database, failed, Settings } from '@sandtable/server-platform';
import { clubResultsOf, type ClubResult } from './club-results';
import type { OwnGame, OwnRecord, OwnTally } from './own-record.shapes';
import { PlayerRecords } from './player-records';

const MOST_GAMES = 500;

/** Two opponents may share a name. */
type Line = Omit<OwnGame, 'ratingChange'> & { opponentKey: string };

function talliesOf(lines: Line[], nameOf: (line: Line) => string, keyOf = nameOf): OwnTally[] {
  return [...groupBy(lines, keyOf).values()]
    .sort((a, b) => b.length - a.length)
    .map((group) => {
      const count = (wanted: Line['result']): number =>
        group.filter(({ result }) => result === wanted).length;
      const judged = group.flatMap(({ accuracy }) => accuracy ?? []);
      return {
        name: nameOf(group[0] as Line),
        wins: count('won'),
        draws: count('drawn'),
        losses: count('lost'),
        accuracy: judged.length > 0 ? judged.reduce((sum, each) => sum + each) / judged.length : null,
      };
    });
}

@Injectable()
export class OwnRecords {
  constructor(
    private readonly settings: Settings,
    private readonly database: Database,
    private readonly players: PlayerRecords,
  ) {}

  async of(caller: Caller): Promise<OwnRecord> {
    const guest = guestOf(caller);
    const all = failed(guest) ? [] : await this.linesOf(guest.id);
    const clubs = failed(guest) ? [] : await this.ratingsOf(caller, guest.id);
    const points = clubs.flatMap(({ ratings }) => ratings.flatMap(({ history }) => history));
    const changes = new Map(points.map(({ game, change }) => [game, change]));
    const lines = all.slice(0, MOST_GAMES);
    return {
      games: lines.map(({ opponentKey, ...game }) => ({
        ...game,
        ratingChange: changes.get(game.id) ?? null,
      })),
      isComplete: all.length <= MOST_GAMES,
      byGame: talliesOf(lines, ({ ruleset }) => ruleset.name),
      bySide: talliesOf(
        lines.filter(({ side }) => side !== null),
        ({ scenario, ruleset, side }) => `${scenario ?? ruleset.name}: ${side}`,
      ),
      byOpponent: talliesOf(
        lines,
        ({ opponent }) => opponent,
        ({ opponentKey }) => opponentKey,
      ),
      clubs,
    };
  }

  /** Where a club has a result for a battle, that is the one that counts, since an organiser may have corrected it. */
  private async linesOf(person: string): Promise<Line[]> {
    const { manager } = this.database;
    const results = await clubResultsOf(manager, person, 2 * MOST_GAMES);
    const played = await playedBattlesOf(manager, person, this.settings.rulesetIds, MOST_GAMES + 1);
    const battles = new Map<string | null, Line>(
      played.map((battle) => [battle.id, this.battleLine(battle)]),
    );
    const lines = results.flatMap((result) => this.clubLine(result, battles.get(result.battleId)));
    for (const { battleId } of results) battles.delete(battleId);
    return [...lines, ...battles.values()].sort((a, b) => b.at - a.at);
  }

  private battleLine(battle: PlayedBattle): Line {
    const { id, side, winner, bot, opponentId, opponentName } = battle;
    const ruleset = this.settings.rulesets.find((each) => each.id === battle.ruleset);
    return {
      id,
      at: battle.endedAt,
      ruleset: this.gameCalled(battle.ruleset),
      scenario: battle.scenario,
      side: battle.sideName,
      opponent: bot ? `${capitalised(bot)} bot` : (opponentName ?? 'A guest'),
      opponentKey: bot ?? opponentId ?? '',
      result: winner === null ? 'drawn' : winner === side ? 'won' : 'lost',
      competition: null,
      battleId: id,
      coaching: battle.isMapped && ruleset && hasEngine(ruleset) ? battle.coaching : null,
      accuracy: battle.accuracy,
    };
  }

  private clubLine(game: ClubResult, battle: Line | undefined): Line[] {
    const { id, at, gameName, playedWith, isFirst, outcome, competition } = game;
    const result = (
      { firstWon: isFirst ? 'won' : 'lost', secondWon: isFirst ? 'lost' : 'won', draw: 'drawn' } as const
    )[outcome];
    if (!result) return [];
    const { battleId = null, coaching = null, accuracy = null } = battle ?? {};
    return [
      {
        ...{ id, at, result, competition, battleId, coaching, accuracy },
        ruleset: this.gameCalled(game.ruleset, gameName),
        scenario: gameName === null ? (playedWith?.name ?? null) : null,
        side: playedWith?.[isFirst ? 'firstSide' : 'secondSide'] ?? null,
        opponent: game.opponentName,
        opponentKey: game.opponentId,
      },
    ];
  }

  private gameCalled(id: string, ownName: string | null = null): OwnGame['ruleset'] {
    return { id, name: ownName ?? this.settings.rulesets.find((each) => each.id === id)?.name ?? id };
  }

  private async ratingsOf(caller: Caller, guestId: string): Promise<OwnRecord['clubs']> {
    const clubs: OwnRecord['clubs'] = [];
    const places = await this.database.manager.find(PlayerRow, {
      where: { guestId },
      order: { createdAt: 'ASC' },
    });
    for (const { id } of places) {
      const record = await this.players.of(caller, id);
      if (!failed(record) && record.ratings.length > 0)
        clubs.push({ club: record.club, ratings: record.ratings });
    }
    return clubs;
  }
}

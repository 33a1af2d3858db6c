import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/src/database/database';
import type { Caller } from '../../../identity/src/guests/caller';
import { gameViewOf } from '../reading/game-view';
import { Presenter } from '../reading/presenter';
import { atOneMoment, loadSheets } from '../store/loading';
import type { MyGame } from './records.shapes';

export type ShownGame = Omit<MyGame, 'todo'>;

/** SQL that follows FROM: each published game, once for each of its entrants. */
export const GAMES_BY_ENTRANT = `entrant JOIN game ON entrant.id IN (first_id, second_id)
  JOIN competition ON competition.id = game.competition_id
  JOIN competition_round ON competition_round.competition_id = competition.id
    AND competition_round.number = round AND published_at IS NOT NULL`;

/** Shows games of any number of competitions, with a fixed number of queries. */
@Injectable()
export class ShownGames {
  constructor(
    private readonly database: Database,
    private readonly presenter: Presenter,
  ) {}

  /** `rest` is SQL that follows FROM, and sets their order. */
  select(caller: Caller, rest: string, parameters: unknown[]): Promise<ShownGame[]> {
    return atOneMoment(this.database.manager, async (manager) => {
      const rows = await manager.query<{ id: string; competitionId: string }[]>(
        `SELECT game.id, game.competition_id AS "competitionId" FROM ${rest}`,
        parameters,
      );
      const ids = rows.map(({ id }) => id);
      const sheets = await loadSheets(
        manager,
        rows.map(({ competitionId }) => competitionId),
        ids,
      );
      const shown = sheets.flatMap((sheet) => {
        const scene = this.presenter.of(sheet, { caller });
        return sheet.games.map((game) => ({ competition: scene.summary, game: gameViewOf(scene, game) }));
      });
      return shown.sort((a, b) => ids.indexOf(a.game.id) - ids.indexOf(b.game.id));
    });
  }
}

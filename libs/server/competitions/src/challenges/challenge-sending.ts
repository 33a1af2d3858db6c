import { Injectable } from '@nestjs/common';
import { SavedScenarios, ScenarioLibrary } from '@sandtable/server-battles';
import { personId, type Caller } from '@sandtable/server-identity';
import {
  allOrNothing,
  conflict,
  Database,
  failed,
  notFound,
  RateLimits,
  shareOf,
  type Failure,
} from '@sandtable/server-platform';
import { ClubGameRow } from '../model/club-game.entities';
import { ChallengeStore, type NewChallenge } from './challenge-store';
import { checkChallenge, publicTermsOf, tableFor } from './challenge-terms';
import { ChallengeViews } from './challenge-views';
import type { Challenge, SendChallenge } from './challenges.shapes';

type Game = Pick<NewChallenge, 'setup'> & { terms: ReturnType<typeof publicTermsOf> };

@Injectable()
export class ChallengeSending {
  constructor(
    private readonly database: Database,
    private readonly library: ScenarioLibrary,
    private readonly saved: SavedScenarios,
    private readonly store: ChallengeStore,
    private readonly views: ChallengeViews,
    private readonly rates: RateLimits,
  ) {}

  async send(caller: Caller, clubId: string, input: SendChallenge): Promise<Challenge | Failure> {
    checkChallenge(input);
    await this.rates.spend('challenges', caller);
    const { opponent, clubGame, savedScenario, side = null, clubNight = null, rated, message } = input;
    const fromId = personId(caller);
    const toId = opponent ? await this.memberAt(clubId, opponent) : null;
    if (failed(toId)) return toId;
    if (toId === fromId) return conflict('own-challenge', 'You cannot challenge yourself.');
    const game = await (clubGame ? this.ownGame(clubId, clubGame) : this.refereedGame(caller, input));
    if (failed(game)) return game;
    const terms = { ...game.terms, isOwnScenario: savedScenario !== undefined, side, clubNight, rated };
    const id = await allOrNothing(this.database.manager, (manager) =>
      this.store.insert(manager, { fromId, toId, clubId, terms, setup: game.setup, message }),
    );
    return failed(id) ? id : this.views.one(caller, id);
  }

  private async memberAt(clubId: string, playerId: string): Promise<string | Failure> {
    const [place] = await this.database.manager.query<{ name: string; member: string | null }[]>(
      `SELECT name, membership.guest_id AS member FROM player LEFT JOIN membership USING (club_id, guest_id)
       WHERE club_id = $1 AND id = $2`,
      [clubId, playerId],
    );
    if (!place) return notFound("player on this club's roster");
    return place.member ?? conflict('not-a-member', `${place.name} is not a member, so could not answer.`);
  }

  private async ownGame(clubId: string, id: string): Promise<Game | Failure> {
    const game = await this.database.manager.findOneBy(ClubGameRow, { id, clubId });
    if (!game) return notFound('game');
    const [blue, red] = game.sides;
    const sides = blue && red ? { blue, red } : null;
    const ruleset = { id, name: game.name };
    return { setup: null, terms: { ruleset, scenario: null, sides, clock: null, correspondence: false } };
  }

  /** A saved scenario is copied, so that it cannot be changed after the challenge has been read. */
  private async refereedGame(caller: Caller, input: SendChallenge): Promise<Game | Failure> {
    const saved =
      input.savedScenario === undefined ? null : await this.saved.owned(caller, input.savedScenario);
    if (failed(saved)) return saved;
    const setup = {
      ...tableFor(input),
      scenario: saved ? { text: saved.text } : { id: input.scenario ?? '' },
      pack: saved?.pack ?? undefined,
    };
    const playable = await this.library.prepare(shareOf(caller), setup);
    return failed(playable) ? playable : { setup, terms: publicTermsOf(playable) };
  }
}

// Made-up lists, results and marks, put in by the changes that an organiser and the players would make.
import { keyedStream, type Random } from '@sandtable/battle';
import { ballotsOf, isOpen, isVoted, pairNextRound, scoringOf } from '@sandtable/competition';
import {
  addAdjustment,
  addDraft,
  castVote,
  drawBoards,
  giveList,
  publish,
  reviewList,
  ruleOn,
  setMarks,
  viewerIn,
  type Change,
  type LoadedCompetition,
} from '@sandtable/server-competitions';
import { failed, type Failure } from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import { POINTS_LIMIT, SAMPLE_GAME } from './sample-season-plans';

export function expected<Value>(outcome: Value | Failure): Value {
  if (failed(outcome)) throw new Error(`The sample club cannot be made. ${outcome.message}`);
  return outcome;
}

/** Alters a competition whose entrants have been stored. Store it again afterwards. */
export class SamplePlay {
  private readonly random: Random;

  constructor(
    private readonly manager: EntityManager,
    readonly competition: LoadedCompetition,
  ) {
    this.random = keyedStream(competition.record.name, 'sample');
  }

  /** As an organiser, or as this entrant. */
  async do(change: Change, entrant?: string): Promise<void> {
    const { competition, manager } = this;
    const me = entrant ? competition.entrant(entrant) : undefined;
    expected(await change(competition, manager, { ...viewerIn(competition, null), me }));
  }

  async handInLists(): Promise<void> {
    const { factions } = SAMPLE_GAME;
    for (const [index, { id }] of this.competition.entrants.entries()) {
      const [faction, troops] = [factions[index % factions.length] as string, 400 - this.random.below(20)];
      const text = `A sample list of ${faction}\n\nCaptain (${POINTS_LIMIT - 400} points)\n3 squads (${troops} points)`;
      await this.do(
        giveList(id, { faction, points: POINTS_LIMIT - 400 + troops, body: { text, pdf: null } }),
      );
      await this.do(reviewList(id, { approved: true, note: '' }));
    }
  }

  /** The field is small enough to be paired without a worker. */
  async publishRound(): Promise<void> {
    const paired = pairNextRound(this.competition.paired);
    if (!paired.ok) throw new Error(`The sample club cannot be made. ${paired.message}`);
    await this.do(publish(addDraft(this.competition, paired.value).number));
  }

  async playRound(): Promise<void> {
    await this.publishRound();
    for (const { id, choices } of this.competition.matches) if (choices) await this.do(drawBoards(id));
    await this.giveResults();
  }

  async giveResults(): Promise<void> {
    for (const { id } of this.competition.games.filter(isOpen)) {
      const [first, second] = [30 + this.random.below(60), 30 + this.random.below(60)];
      const outcome = first === second ? 'draw' : first > second ? 'firstWon' : 'secondWon';
      const result = { outcome, firstVictoryPoints: first, secondVictoryPoints: second } as const;
      await this.do(ruleOn(id, { result, reason: '', despiteScores: false }));
    }
  }

  async giveMarks(): Promise<void> {
    const { entrants, record, model } = this.competition;
    const markUpTo = (max: number): number => max - this.random.below(Math.ceil(max / 2));
    const judged = scoringOf(record.settings).eventScores.filter((score) => !isVoted(score));
    const marks = entrants.flatMap(({ id }) =>
      judged.map(({ key, max }) => ({ entrant: id, score: key, value: markUpTo(max) })),
    );
    await this.do(setMarks({ marks }));
    for (const { id } of entrants) {
      for (const { score, round } of ballotsOf(model, id))
        await this.do(castVote({ score: score.key, round, mark: markUpTo(score.max), to: [] }), id);
    }
    for (const { id } of entrants.slice(-1))
      await this.do(
        addAdjustment(id, { points: -2, reason: 'Sample: a late list', inStandings: true, forTeam: false }),
      );
  }
}

import { Injectable } from '@nestjs/common';
import type { Viewer } from '@sandtable/battle';
import {
  Cast,
  groupingSteps,
  oddsOfRoll,
  sideNamesOf,
  type TableSketch,
  type TimelineFilter,
  type TimelinePart,
} from '@sandtable/review';
import {
  bytesOf,
  Cache,
  failed,
  runInSlices,
  KeyedQueue,
  notFound,
  numberedPage,
  ofGame,
  type Connection,
  type Failure,
} from '@sandtable/server-platform';
import type { Access } from '../access/access';
import type { BattleRecord } from '../store/battle-store';
import { RuleRunner } from '../rules/rule-runner';
import { States } from '../referee/states';
import type { ToldEntry } from '../play/play.shapes';
import { BattleViews } from '../play/battle-views';
import { stillUnderWay } from './still-under-way';
import type { Hindsight, HindsightQuery, StoryPart, StoryQuery } from './review.shapes';

/** Other requests are served between one run of entries and the next. */
const TOLD_AT_ONCE = 100;

function eyesOf({ record, clearance }: Access, wanted = clearance): Viewer | Failure {
  const isAllowed = wanted === clearance || record.progress.phase === 'closed';
  return isAllowed ? wanted : stillUnderWay(record, 'Looking through other eyes');
}

function filterOf({ unit, side, kind, omit }: StoryQuery): TimelineFilter {
  const keeps = (what: StoryQuery['omit']): boolean => omit !== what && omit !== 'both';
  return { unit, side, kinds: kind && [kind], routine: keeps('routine'), undone: keeps('undone') };
}

function withOdds({ rows, ...part }: TimelinePart<ToldEntry> & { turn: number }): StoryPart {
  return {
    ...part,
    rows: rows.map(({ entry: { seq, seat, at, declared, reason }, routine, undone, events }) => ({
      seq,
      seat,
      at,
      declared,
      reason,
      routine,
      undone,
      events: events.map((told) => ({
        ...told,
        rolls: told.rolls.map((roll) => ({ ...roll, odds: oddsOfRoll(roll) })),
      })),
    })),
  };
}

/** A battle as somebody knew it at the time. Like every channel, it passes through the kernel's fog. */
@Injectable()
export class Stories {
  /** What an entry told somebody never changes, so a live battle's list is only ever extended. */
  private readonly told = new Cache<{ told: ToldEntry[]; bytes: number }>('stories');
  private readonly tellings = new KeyedQueue();

  constructor(
    private readonly rules: RuleRunner,
    private readonly states: States,
    private readonly views: BattleViews,
  ) {}

  async story(access: Access, query: StoryQuery): Promise<Connection<StoryPart> | Failure> {
    const { record } = access;
    const eyes = eyesOf(access, query.eyes);
    if (failed(eyes)) return eyes;
    const battle = await this.states.at(record, record.seq);
    const input = { battle, viewer: eyes, withoutGamePrompts: true };
    const { game } = await this.rules.run(record, { name: 'view', battle, input });
    const cast = Cast.of(record.ruleset, game, sideNamesOf(battle.setup));
    const told = await this.toldTo(record, eyes);
    const turns = await runInSlices(groupingSteps(record.ruleset, told, cast, filterOf(query)));
    const parts = turns.flatMap(({ turn, parts }) => parts.map((part) => ({ turn, ...part })));
    const { edges, pageInfo } = await numberedPage(query, parts.length, async (after, upTo) =>
      parts.slice(after, upTo).map((part, index) => ({ seq: after + index + 1, part })),
    );
    return { pageInfo, edges: edges.map(({ cursor, node }) => ({ cursor, node: withOdds(node.part) })) };
  }

  async hindsight(access: Access, query: HindsightQuery): Promise<Hindsight | Failure> {
    const { record } = access;
    const { ruleset } = record;
    const { at = record.seq } = query;
    const eyes = eyesOf(access, query.eyes);
    if (failed(eyes)) return eyes;
    if (at > record.seq) return notFound('entry');
    const battle = await this.states.at(record, at);
    const view = await this.rules.run(record, {
      name: 'view',
      kind: eyes,
      battle,
      input: { battle, viewer: eyes },
    });
    const { forces, formations, sketch } = await this.rules.run(record, {
      name: 'sketch',
      battle,
      input: { view: view.game },
    });
    return {
      state: {
        ...view,
        game: ofGame(ruleset, view.game),
        prompts: view.prompts.map((each) => ofGame(ruleset, each)),
      },
      forces,
      formations,
      sketch: sketch as TableSketch | null,
    };
  }

  private toldTo(record: BattleRecord, eyes: Viewer): Promise<ToldEntry[]> {
    const key = `${record.id} ${eyes}`;
    return this.tellings.run(key, async () => {
      let { told, bytes } = this.told.get(key) ?? { told: [], bytes: 0 };
      while (told.length < record.seq) {
        const upTo = Math.min(record.seq, told.length + TOLD_AT_ONCE);
        const more = await this.views.tell(
          record,
          await this.states.entriesBetween(record, told.length, upTo),
          eyes,
        );
        told = told.concat(more);
        bytes += bytesOf(more);
      }
      this.told.set(key, { told, bytes }, bytes);
      return told.slice(0, record.seq);
    });
  }
}

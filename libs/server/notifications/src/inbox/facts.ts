import type { Side } from '@sandtable/battle';
import type { BattleFacts } from '@sandtable/server-battles';
import type { ChallengeFacts, CompetitionFacts } from '@sandtable/server-competitions';
import type { Kind } from './inbox.shapes';

/** `at` is the deadline as it stood. The reminder is untrue once that has moved. */
export type ReminderFacts =
  | { event: 'clockRunningOut'; battleId: string; side: Side; at: number }
  | { event: 'roundEnding'; competitionId: string; gameId: string; at: number };

/** Ids and numbers only. Names are looked up when it is read, so that erasing one reaches every inbox. */
export type Facts =
  | BattleFacts
  | CompetitionFacts
  | ChallengeFacts
  | ReminderFacts
  | { event: 'competitionChanged'; competitionId: string; onlyEntrants?: string[] };

export interface Notice {
  facts: Facts;
  people: string[];
  createdAt: Date;
}

/** A person has at most one notification on a topic, and a newer one replaces it. */
export interface Filing {
  /** Topics that are over, for everybody. */
  ends?: string[];
  tells?: { kind: Kind; topic: string };
}

function topicsOfTurn(battleId: string, side: Side): [turn: string, clock: string] {
  return [`turn ${battleId} ${side}`, `clock ${battleId} ${side}`];
}

function tell(kind: Kind, topic: string): Filing {
  return { tells: { kind, topic } };
}

/** What a notice does to the inboxes. Most of what a competition ends is found by `IS_TRUE`. */
export function filingOf(facts: Facts): Filing {
  switch (facts.event) {
    case 'yourTurn':
      return tell('yourTurn', topicsOfTurn(facts.battleId, facts.side)[0]);
    case 'clockRunningOut':
      return tell('deadline', topicsOfTurn(facts.battleId, facts.side)[1]);
    case 'turnOver':
      return { ends: topicsOfTurn(facts.battleId, facts.side) };
    case 'battleFinished':
      return {
        ends: [...topicsOfTurn(facts.battleId, 'blue'), ...topicsOfTurn(facts.battleId, 'red')],
        ...tell('battleFinished', `ending ${facts.battleId}`),
      };
    case 'roundPublished':
    case 'boardsPaired':
      return tell('pairing', `pairing ${'roundId' in facts ? facts.roundId : facts.matchId}`);
    case 'resultReported':
      return tell('resultToConfirm', `report ${facts.gameId}`);
    case 'roundEnding':
      return tell('deadline', `deadline ${facts.gameId}`);
    case 'entryReceived':
      return facts.fromWaitingList ? tell('placeFromWaitingList', `place ${facts.entrantId}`) : {};
    case 'listReturned':
      return tell('listReturned', `list ${facts.entrantId}`);
    case 'announcementPosted':
      return tell('announcement', `announcement ${facts.announcementId}`);
    case 'challengeReceived':
    case 'challengeAccepted':
    case 'challengeDeclined':
    case 'friendlyReported': {
      const topic = `challenge ${facts.challengeId}`;
      return {
        ends: [topic],
        ...tell(facts.event === 'friendlyReported' ? 'resultToConfirm' : 'challenge', topic),
      };
    }
    case 'challengeWithdrawn':
      return { ends: [`challenge ${facts.challengeId}`] };
    default:
      return {};
  }
}

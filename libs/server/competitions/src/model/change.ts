import type { Refused } from '@sandtable/competition';
import { conflict, notFound, type Failure } from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import type { RoundRow } from './competitions.entities';
import type { EntrantRecord, GameRecord, LoadedCompetition } from './loaded-competition';
import type { Viewer } from './viewer';
import { type MatchRow, type TeamRow } from './teams.entities';

/** Nothing when it is done, or why it is not. */
export type Done = Failure | undefined;

/** Alters a competition while it is locked. After a failure, nothing of it is stored. */
export interface Change {
  (competition: LoadedCompetition, manager: EntityManager, viewer: Viewer): Done | Promise<Done>;
  /** The one game that it alters, if it alters no other and no entrant. It may still add and remove games. */
  onlyGame?: string;
}

type ChangeTo<Part> = (competition: LoadedCompetition, part: Part, viewer: Viewer) => Done;

function onPart<Part>(
  what: string,
  find: (competition: LoadedCompetition) => Part | undefined,
  change: ChangeTo<Part>,
): Change {
  return (competition, _manager, viewer) => {
    const part = find(competition);
    return part ? change(competition, part, viewer) : notFound(what);
  };
}

export function onEntrant(id: string, change: ChangeTo<EntrantRecord>): Change {
  return onPart('entrant', ({ entrants }) => entrants.find((each) => each.id === id), change);
}

export function onRound(number: number, change: ChangeTo<RoundRow>): Change {
  return onPart('round', ({ rounds }) => rounds.find((each) => each.number === number), change);
}

export function onGame(id: string, change: ChangeTo<GameRecord>): Change {
  return onPart('game', ({ games }) => games.findLast((each) => each.id === id), change);
}

/** Likewise, for a change that alters no other game and no entrant. Its cost does not grow with the competition. */
export function onGameAlone(id: string, change: ChangeTo<GameRecord>): Change {
  return Object.assign(onGame(id, change), { onlyGame: id });
}

export function onTeam(id: string, change: ChangeTo<TeamRow>): Change {
  return onPart('team', (competition) => competition.team(id), change);
}

export function onMatch(id: string, change: ChangeTo<MatchRow>): Change {
  return onPart('match', ({ matches }) => matches.find((each) => each.id === id), change);
}

export function onGameOrMatch(id: string, change: ChangeTo<GameRecord | MatchRow>): Change {
  return onPart(
    'game',
    ({ games, matches }) => [...games, ...matches].find((each) => each.id === id),
    change,
  );
}

/** The competition library's refusal, with its code in the API's spelling. */
export function conflictOf({ code, message }: Refused): Failure {
  return conflict(
    code.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
    message,
  );
}

export function ifFinished({ record }: LoadedCompetition): Done {
  return record.status === 'finished'
    ? conflict('finished', 'This competition has finished. An organiser can reopen it.')
    : undefined;
}

export function ifUnpublished({ name, publishedAt }: RoundRow): Done {
  return publishedAt ? undefined : conflict('not-published', `${name} has not been published.`);
}

export function ifPublished({ name, publishedAt }: RoundRow): Done {
  return publishedAt ? conflict('published', `${name} has been published already.`) : undefined;
}

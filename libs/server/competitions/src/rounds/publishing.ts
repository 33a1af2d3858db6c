import { challenge, isHalfPointBye, isOpen, playersOf, type Round } from '@sandtable/competition';
import { conflict, forbidden } from '../../../platform/src/common/failures';
import type { RoundRow } from '../competitions.entities';
import { COMPETITION_LIMITS } from '../limits';
import { conflictOf, ifFinished, onRound, type Change, type Done } from '../store/change';
import { isKnockout, type Sheet } from '../store/sheet';
import { endOfLastWeek, usualDeadline } from './deadlines';
import { addDraft } from './drafts';

export function obstacleToPublishing(sheet: Sheet, draft: RoundRow): Done {
  if (draft.outdated) {
    return conflict(
      'draft-outdated',
      'A result, an entry or the rules have changed since this was paired. Pair it again.',
    );
  }
  // In a bracket, a player who has dropped still passes through his bye.
  const games = sheet
    .gamesOf(draft)
    .filter((game) => (isKnockout(sheet, draft) ? isOpen(game) : !game.result || isHalfPointBye(game)));
  const expected = new Set(games.flatMap(playersOf));
  const gone = sheet.entrants.find(({ id, dropped }) => dropped && expected.has(id));
  if (gone) {
    return conflict(
      'draft-outdated',
      `${gone.name} has dropped since this was paired. Swap another player in, or pair it again.`,
    );
  }
  return draft.deadline && draft.deadline <= new Date()
    ? conflict('deadline-passed', 'Its deadline has passed. Set a later one.')
    : undefined;
}

function makePublic(sheet: Sheet, round: RoundRow): void {
  const { format } = sheet.head.settings;
  const from = round.startsAt?.getTime() ?? endOfLastWeek(sheet) ?? Date.now();
  // A league week that is published early begins when the one before it ends.
  round.startsAt ??= new Date(Math.max(Date.now(), from));
  if (format === 'league' || format === 'ladder')
    round.deadline ??= new Date(usualDeadline(sheet.head, from));
  round.publishedAt = new Date();
  sheet.head.status = 'running';
  sheet.notices.push({ event: 'roundPublished', round });
}

export function publish(number: number): Change {
  return onRound(number, (sheet, round) => {
    if (round.publishedAt) return undefined;
    const obstacle = obstacleToPublishing(sheet, round);
    if (obstacle) return obstacle;
    makePublic(sheet, round);
    return sheet.note('round-published', `Published ${round.name}.`);
  });
}

/** For a round that was paired elsewhere, such as on paper. Its results are an organiser's. */
export function addPublishedRound(sheet: Sheet, paired: Round): Done {
  const obstacle = ifFinished(sheet);
  if (obstacle) return obstacle;
  if (sheet.draft) return conflict('drafted', `Publish or discard the draft of ${sheet.draft.name} first.`);
  const round = addDraft(sheet, paired);
  for (const game of sheet.gamesOf(round)) game.source &&= 'organiser';
  makePublic(sheet, round);
  return sheet.note('round-published', `Added ${round.name}, which was paired elsewhere.`);
}

export function issueChallenge(opponent: string): Change {
  return (sheet, _manager, { me }) => {
    if (!me) return forbidden('not-an-entrant', 'Only a player on the ladder can challenge.');
    const isRepeated = sheet.games.some(
      (game) => isOpen(game) && game.first === me.id && game.second === opponent,
    );
    const { startsAt, settings } = sheet.head;
    if (isRepeated && settings.format === 'ladder') return undefined;
    const verdict = challenge(sheet.model, me.id, opponent);
    if (!verdict.ok) return conflictOf(verdict);
    if (startsAt && startsAt > new Date()) return conflict('not-begun', 'The ladder has not started yet.');
    if (sheet.rounds.length >= COMPETITION_LIMITS.challenges) {
      return conflict(
        'too-many-challenges',
        `The limit is ${COMPETITION_LIMITS.challenges} challenges. Start a new ladder.`,
      );
    }
    const obstacle = ifFinished(sheet);
    if (obstacle) return obstacle;
    const round = addDraft(sheet, verdict.value);
    for (const game of sheet.gamesOf(round)) game.ready = ['first'];
    makePublic(sheet, round);
    return sheet.note(
      'challenge-made',
      `Made a challenge: ${sheet.mention(me.id)} against ${sheet.mention(opponent)}.`,
    );
  };
}

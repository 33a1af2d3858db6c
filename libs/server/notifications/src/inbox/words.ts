import type { ChallengeFacts } from '@sandtable/server-competitions';
import type { AboutBattle, AboutChallenge, AboutFriendly, AboutGame, StoredNotification } from './reading';

export interface Words {
  title: string;
  text: string;
  /** The page to act on. It carries no key, which would outlast the reader's rights. */
  path: string;
}

/** It needs no time zone, which the server does not know. */
function timeLeft(deadline: number): string {
  const minutes = Math.max(1, Math.round((deadline - Date.now()) / 60_000));
  if (minutes >= 90) return `about ${Math.round(minutes / 60)} hours`;
  return minutes === 1 ? 'a minute' : `${minutes} minutes`;
}

function ofBattle({ facts }: StoredNotification, battle: AboutBattle): string {
  const { phase, result, seat, opponent, isToAct } = battle;
  const against = opponent ? ` against ${opponent}` : '';
  if (facts.event === 'clockRunningOut')
    return `You have ${timeLeft(facts.at)} to ${phase === 'decided' ? 'confirm the result' : 'move'}${against}`;
  if (facts.event === 'yourTurn') {
    if (!isToAct) return `Answer ${opponent ?? 'your opponent'}’s request`;
    return phase === 'decided' ? `Confirm the result${against}` : `Your turn${against}`;
  }
  if (!result || seat === 'umpire') return 'A battle of yours has ended';
  if (!result.winner) return `You drew${against}`;
  return `You ${result.winner === seat ? 'won' : 'lost'}${against}`;
}

function termsOf({ game, rated, isOverDays, place }: AboutChallenge): string {
  const terms = [game, rated && 'rated', isOverDays && 'over days', place && `on a club night at ${place}`];
  return `${terms.filter(Boolean).join(', ')}.`;
}

function ofChallenge({ event, isRematch }: ChallengeFacts, stored: StoredNotification): Words {
  const { actor, challenge, battle, battleId, quoted } = stored;
  const answer = `has ${event === 'challengeAccepted' ? 'accepted' : 'declined'} your ${isRematch ? 'offer of a rematch' : 'challenge'}`;
  const offer = isRematch ? 'offers a rematch' : 'challenges you';
  const isOnline = battle !== null && !challenge?.place;
  const parts = [
    challenge ? termsOf(challenge) : battle?.scenario,
    quoted && `“${quoted}”`,
    // A battle that waits for them from its start brings no "Your turn" of its own.
    event === 'challengeAccepted' && isOnline && battle.isToAct && 'It is your turn.',
  ];
  return {
    title: `${actor ?? 'Somebody'} ${event === 'challengeReceived' ? offer : answer}`,
    text: parts.filter(Boolean).join(' '),
    path: isOnline ? `/battles/${battleId}` : '/my-games',
  };
}

function ofFriendly({ event }: ChallengeFacts, { clubId, place, names, says, mine }: AboutFriendly): Words {
  const where = `The club night at ${place}.`;
  if (!mine)
    return {
      title: `Rule on the result between ${names.join(' and ')}`,
      text: `${where} Their reports differ.`,
      path: `/clubs/${clubId}?tab=board`,
    };
  const isFirst = mine === 'first';
  const [own, theirs] = isFirst ? says : says.toReversed();
  const opponent = names[isFirst ? 1 : 0];
  if (event === 'challengeDeclined')
    return { title: `${opponent} has called off your game`, text: where, path: '/my-games' };
  const report = {
    firstWon: `that you ${isFirst ? 'won' : 'lost'}`,
    secondWon: `that you ${isFirst ? 'lost' : 'won'}`,
    draw: 'a draw',
    notPlayed: 'that it was not played',
  }[theirs ?? 'notPlayed'];
  const title = own ? `${opponent} disputes your result` : `Confirm your result against ${opponent}`;
  return { title, text: `${where} They report ${report}.`, path: '/my-games' };
}

function ofClaim({ side, claim }: AboutGame): string {
  if (!claim) return '';
  const points = [claim.firstVictoryPoints, claim.secondVictoryPoints];
  const score = (side === 'first' ? points : points.toReversed()).join('–');
  if (claim.outcome === 'draw') return ` They report a draw, ${score}.`;
  if (!claim.outcome.endsWith('Won')) return ' They report a forfeit.';
  return ` They report that you ${claim.outcome === `${side}Won` ? 'won' : 'lost'} ${score}.`;
}

function ofPairing(game: AboutGame | null): string {
  if (!game) return 'Your team’s match is paired';
  if (!game.opponent) return 'You have a bye';
  return `You play ${game.opponent}${game.table ? ` at table ${game.table}` : ''}`;
}

function ofCompetition({ facts, game, competition, round, quoted }: StoredNotification): [string, string] {
  const where = [competition, round].filter(Boolean).join(', ');
  switch (facts.event) {
    case 'resultReported':
      return [`Confirm your result against ${game?.opponent}`, `${where}.${game ? ofClaim(game) : ''}`];
    case 'roundEnding':
      return [`You have ${timeLeft(facts.at)} to play ${game?.opponent}`, where];
    case 'entryReceived':
      return [`You have a place in ${competition}`, 'You have moved up from the waiting list.'];
    case 'listReturned':
      return [`Your army list for ${competition} was returned`, quoted ?? ''];
    case 'announcementPosted':
      return [`Announcement for ${competition}`, quoted ?? ''];
    default:
      return [ofPairing(game), where];
  }
}

/** The same words serve the inbox, a push and a mail. */
export function wordsOf(stored: StoredNotification): Words {
  const { facts, kind, battle, battleId, competitionId, friendly } = stored;
  if ('challengeId' in facts) return friendly ? ofFriendly(facts, friendly) : ofChallenge(facts, stored);
  if (battle) {
    const reason = kind === 'battleFinished' && battle.result ? `. ${battle.result.reason}` : '';
    return { title: ofBattle(stored, battle), text: battle.scenario + reason, path: `/battles/${battleId}` };
  }
  const [title, text] = ofCompetition(stored);
  const isPersonal = kind !== 'announcement' && kind !== 'placeFromWaitingList';
  return { title, text, path: `/competitions/${competitionId}${isPersonal ? '/me' : ''}` };
}

import { counted } from '@sandtable/battle';
import { traitsOf, type Format, type TieBreak } from '@sandtable/competition';
import type { BadgeProps } from '../ui';
import type { Summary } from './data/shapes';

export type Status = [words: string, tone: BadgeProps['tone']];

export const FORMATS: Record<Format, { name: string; meaning: string }> = {
  swiss: {
    name: 'Swiss',
    meaning: 'A few rounds, each against somebody on a like score. Everybody plays every one.',
  },
  roundRobin: {
    name: 'Round robin',
    meaning: 'Everybody plays everybody, once or twice. For a small field.',
  },
  knockout: { name: 'Knockout', meaning: 'The winner goes on and the loser is out, until one is left.' },
  doubleElimination: {
    name: 'Double elimination',
    meaning: 'A knockout with a second chance: you are out when you have lost twice.',
  },
  league: {
    name: 'League',
    meaning: 'A round robin in each division, over weeks, with a deadline for each round.',
  },
  ladder: { name: 'Ladder', meaning: 'No rounds. Challenge somebody above you, and climb if you win.' },
};

export const TIE_BREAKS: Record<TieBreak, { short: string; meaning: string }> = {
  strengthOfSchedule: {
    short: 'SoS',
    meaning: 'The points that your opponents scored in an average round. Byes count as no opponent.',
  },
  buchholz: { short: 'Buch', meaning: 'The points of all your opponents, added up.' },
  sonnebornBerger: {
    short: 'SB',
    meaning: 'The points of the opponents whom you beat, plus half the points of those with whom you drew.',
  },
  headToHead: {
    short: 'H2H',
    meaning: '1 for a win and ½ for a draw against those with whom you are still tied, if you have all met.',
  },
  victoryPoints: { short: 'VP', meaning: 'The victory points of all your rounds, added up.' },
};

/** To at most three decimals, with a real minus sign. */
export function figure(value: number): string {
  return String(Math.round(value * 1000) / 1000).replace('-', '−');
}

export function ordinal(place: number): string {
  const rule = new Intl.PluralRules('en', { type: 'ordinal' }).select(place);
  return `${place}${{ one: 'st', two: 'nd', few: 'rd' }[rule as string] ?? 'th'}`;
}

export function statusOf({ status, format, currentRound }: Summary): Status {
  if (status === 'draft') return ['Not announced', 'plain'];
  if (status === 'open') return ['Open for sign-up', 'accent'];
  if (status === 'finished') return ['Finished', 'plain'];
  return [traitsOf(format).hasChallenges ? 'Under way' : `Round ${currentRound}`, 'warning'];
}

/** Such as "4 players", or "4 pairs". */
export function entrantsInWords({ doubles }: Pick<Summary, 'doubles'>, count: number): string {
  return counted(count, doubles ? 'pair' : 'player');
}

export function factsOf(summary: Summary): string[] {
  return [FORMATS[summary.format].name, summary.ruleset.name, entrantsInWords(summary, summary.entrantCount)];
}

/** Alphabetical, with Team 2 before Team 10. */
export const compareNames = new Intl.Collator('en', { numeric: true }).compare;

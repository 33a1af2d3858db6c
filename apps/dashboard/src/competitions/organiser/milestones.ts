import { traitsOf } from '@sandtable/competition';
import { publishedRounds, type Competition } from '../data/competition';

/** What the organiser calls a round that may not exist yet. */
export function roundLabel({ format, plan, bracketRounds }: Competition, number: number): string {
  const { rounds: swissRounds, topCut } = plan.settings;
  if (traitsOf(format).hasSetRounds && number === swissRounds + 1) return `Top ${topCut}`;
  return bracketRounds.find(({ round }) => round === number)?.name ?? `Round ${number}`;
}

/** The way from sign-up to the trophy, and how far along it the competition is. */
export function milestonesOf(competition: Competition): { names: string[]; reached: number } {
  const { format, status, plannedRounds, plan, rounds, nextStep } = competition;
  const { hasSetRounds, hasChallenges } = traitsOf(format);
  const toTheCut = hasSetRounds && plan.settings.topCut ? plan.settings.rounds + 1 : Infinity;
  const count = hasChallenges ? 1 : Math.min(Math.max(plannedRounds ?? 0, rounds.length, 1), toTheCut);
  const play = Array.from({ length: count }, (_, index) =>
    hasChallenges ? 'Challenges' : roundLabel(competition, index + 1),
  );
  const names = ['Sign-up', ...play, 'Placings'];
  const over = status === 'finished' || (nextStep.isComplete && publishedRounds(competition).length > 0);
  const begun = hasChallenges ? Number(status !== 'draft') : rounds.length;
  return { names, reached: over ? names.length - 1 : Math.min(begun, count) };
}

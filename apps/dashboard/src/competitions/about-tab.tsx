import { counted, listed } from '@sandtable/battle';
import {
  traitsOf,
  shapeOf,
  measureName,
  isAllByMargins,
  scoringOf,
  tieBreakOrder,
} from '@sandtable/competition';
import { Fragment, type ReactNode } from 'react';
import { clockInWords } from '../battle/option-words';
import { timeInWords } from '../ui';
import styles from './competitions.module.css';
import type { CompetitionProps } from './data/competition';
import type { Plan } from './data/plan';
import { EventTab } from './event-page/event-tab';
import { listRulesInWords } from './lists/words';
import { scoringTerms } from './scoring/scoring-words';
import { figure, FORMATS } from './words';
import { teamTieBreakHeadings } from './teams/tie-break-words';
import { teamRulesInWords } from './teams/words';

function termsOf(plan: Plan): [term: string, value: string | false | null | 0][] {
  const { settings, startsAt, venue, roundMinutes, maxEntrants, createBattles, table, dice, clock } = plan;
  const { format, rounds, topCut, legs, points, daysPerRound, promoted } = settings;
  const { ranksByPoints, hasSetRounds, scoresByes, hasFixtures, hasDeadlines, hasPromotion, isKnockout } =
    traitsOf(format);
  const shape = shapeOf(settings, traitsOf(format));
  return [
    ['Starts', startsAt && timeInWords(startsAt)],
    ['Venue', venue],
    ['Entries', plan.doubles && 'Doubles: each entry is a pair of players'],
    ['Army lists', plan.lists !== null && plan.lists.ask !== 'nothing' && listRulesInWords(plan.lists)],
    ['Format', `${FORMATS[format].name}. ${FORMATS[format].meaning}`],
    ['Teams', settings.teams && teamRulesInWords(settings.teams)],
    [
      'Tie-breaks for teams',
      traitsOf(settings.format).ranksByPoints &&
        teamTieBreakHeadings(settings)
          .map(({ meaning }) => meaning)
          .join(', then '),
    ],
    ['Rounds', hasSetRounds && `${rounds}${topCut ? `, then a knockout of the top ${topCut}` : ''}`],
    [
      'Meetings',
      hasFixtures && (legs === 1 ? 'Each pair meets once' : 'Each pair meets twice, once on each side'),
    ],
    [
      'Time for a game',
      hasDeadlines ? counted(daysPerRound, 'day') : roundMinutes && counted(roundMinutes, 'minute'),
    ],
    ['Promotion', hasPromotion && promoted > 0 && `${promoted} up and ${promoted} down between divisions`],
    [
      'Points',
      ranksByPoints &&
        (['win', 'draw', 'loss', 'forfeit', ...(scoresByes ? (['bye', 'missed'] as const) : [])] as const)
          .slice(isAllByMargins(scoringOf(settings)) ? 3 : 0)
          .map((kind) => `${kind === 'missed' ? 'missed round' : kind} ${figure(points[kind])}`)
          .join(', '),
    ],
    ...scoringTerms(settings),
    [
      'Tie-breaks',
      ranksByPoints &&
        listed(
          tieBreakOrder(settings).map((each) => measureName(scoringOf(settings), each)),
          'then',
        ),
    ],
    [
      'Third place',
      (isKnockout || (hasSetRounds && topCut)) && shape.thirdPlace && 'The beaten semi-finalists play for it',
    ],
    [
      'Grand final',
      shape.losers &&
        (shape.secondFinal ? 'Played again if the unbeaten player loses it' : 'One game decides'),
    ],
    [
      'A drawn knockout game',
      (isKnockout || (hasSetRounds && topCut)) && 'Goes to victory points, then to the higher seed',
    ],
    [
      'Unplayed rounds',
      ranksByPoints &&
        (settings.unplayedRounds === 'ignored'
          ? 'Count for nothing in tie-breaks'
          : 'Count in tie-breaks by FIDE’s rule'),
    ],
    ['Time zone', hasDeadlines && plan.timeZone],
    ['Ratings', plan.rated ? 'Its games are rated' : 'Its games are not rated'],
    ['Who can enter', plan.registration === 'anyone' ? 'Anyone' : 'The club’s members'],
    ['Entry opens', plan.entryOpensAt && timeInWords(plan.entryOpensAt)],
    ['Entry closes', plan.entryClosesAt && timeInWords(plan.entryClosesAt)],
    ['Places', maxEntrants && String(maxEntrants)],
    [
      'Games',
      createBattles
        ? `Refereed by Sandtable on a ${table} table, with ${dice === 'server' ? 'its' : 'the players’ own'} dice${plan.correspondence ? ', over days' : ''}. ${clockInWords(clock, plan.correspondence)}.`
        : 'Played without Sandtable. One player reports the result, and the other confirms it.',
    ],
  ];
}

export function AboutTab({ competition }: CompetitionProps): ReactNode {
  const { plan } = competition;
  const terms = (
    <dl className={styles.terms}>
      {termsOf(plan).map(
        ([term, value]) =>
          Boolean(value) && (
            <Fragment key={term}>
              <dt>{term}</dt>
              <dd>{value}</dd>
            </Fragment>
          ),
      )}
    </dl>
  );
  return <EventTab competition={competition} terms={terms} />;
}

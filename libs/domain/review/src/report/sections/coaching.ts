import { SIDES, type Side } from '@sandtable/battle';
import { some } from '../../analysis/words';
import { placeOfMistake, pointsOf, talliesOf, TALLY_KEY, withSign, type Coaching } from '../../coach';
import type { Sources } from '../dossier';
import { list, paragraph, section, table, type Line, type Section } from '../writing/blocks';
import { sideName } from './forces';

const MOST_MISTAKES = 5;

function adviceTo(sources: Sources, coaching: Coaching, side: Side): Section | undefined {
  const own = coaching.mistakes.filter((mistake) => mistake.side === side);
  const mistakes = own
    .slice(0, MOST_MISTAKES)
    .map(({ seq, cost, sentence, ...when }): Line => [
      { text: placeOfMistake(when), link: sources.links?.page(seq - 1) },
      `, cost ${pointsOf(cost)}. ${sentence}`,
    ]);
  const habits = coaching.habits.filter((habit) => habit.side === side);
  return section(
    sideName(sources, side),
    list(mistakes, true) ?? (coaching.mapped && paragraph('No order was clearly a mistake.')),
    own.length > mistakes.length &&
      paragraph(`And ${some(own.length - mistakes.length, 'smaller one')}.`, 'quiet'),
    list(habits.map(({ name, sentence }): Line => [{ strong: `${name}.` }, ` ${sentence}`])),
  );
}

export function coachingSection(sources: Sources): Section | undefined {
  const { coaching } = sources;
  if (!coaching) return undefined;
  const tallies = talliesOf(coaching);
  const rows = SIDES.map((side): Line[] => {
    const { accuracy } = coaching.sides[side];
    const { mistakes, unexplained, luck } = tallies[side];
    return [
      sideName(sources, side),
      accuracy === null ? '–' : String(Math.round(accuracy)),
      ...[mistakes, unexplained, luck].map(withSign),
    ];
  });
  const note = coaching.mapped
    ? 'Accuracy is out of 100, and each order is judged on what its player knew.'
    : 'Orders on a real table cannot be judged.';
  return section(
    'The coach',
    paragraph(coaching.verdict),
    table(['Force', 'Accuracy', 'Mistakes', 'Unexplained', 'Luck'], rows, 1),
    paragraph(`${TALLY_KEY} ${note}`, 'quiet'),
    SIDES.map((side) => adviceTo(sources, coaching, side)),
  );
}

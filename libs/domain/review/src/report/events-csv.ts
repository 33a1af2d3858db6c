import { countsInWords, diceIn, outlastsTakeBacks, type Roll, type TimelineEntry } from '@sandtable/battle';
import type { Sources } from './dossier';
import { csvHeader, csvLines, timeCell } from './writing/csv';

const ENTRIES_PER_PART = 32;
const COLUMNS = [
  'Entry',
  'Time (UTC)',
  'Turn',
  'Part of turn',
  'Ordered by',
  'Event',
  'What happened',
  'Units',
  'Dice',
  'Rule',
  'Routine',
  'Declared',
  'Taken back',
];

const TESTS = { atLeast: 'at least', atMost: 'at most', below: 'below' };

/** It starts with words, since a spreadsheet would read bare faces as a date or a number. */
function rollInWords(roll: Roll): string {
  const { purpose, die, faces, counted, test, target } = roll;
  const fall = counted ? `only counted (${countsInWords(counted.counts)})` : faces.join(' ');
  return `${purpose} (${diceIn(roll)}${die}${test === 'none' ? '' : `, ${TESTS[test]} ${target}`}): ${fall}`;
}

function rowsOf(entry: TimelineEntry, { review, replay, last }: Sources): (string | number)[][] {
  const { seq, at, seat, declared } = entry;
  const orderer = seat === null ? '' : seat === 'umpire' ? 'Umpire' : review.sides[seat];
  const undone = last.undone.some(({ from, to }) => from <= seq && seq <= to);
  const nameOf = (id: string): string => replay.ruleset.nameOf(last.position.game, id);
  return entry.events.map(({ event, moment, sentence, units, rolls, rule, routine }) => [
    seq,
    timeCell(at),
    moment.turn,
    moment.label,
    orderer,
    event.type,
    sentence,
    units.map(nameOf).join('; '),
    rolls.map(rollInWords).join('; '),
    rule,
    ...[routine, declared, undone && !outlastsTakeBacks(event)].map((flag) => (flag ? 'yes' : 'no')),
  ]);
}

/** Every event as a row, a few entries at a time. */
export function* csvParts(sources: Sources): Generator<string> {
  const { replay } = sources;
  yield csvHeader(COLUMNS);
  for (let from = 1; from <= replay.length; from += ENTRIES_PER_PART) {
    const entries = replay.toldBetween(from, from + ENTRIES_PER_PART - 1);
    yield csvLines(entries.flatMap((entry) => rowsOf(entry, sources)));
  }
}

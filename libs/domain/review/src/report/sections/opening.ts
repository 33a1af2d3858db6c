import {
  counted,
  distinct,
  listed,
  mostOf,
  resultInWords,
  SIDES,
  sourceInWords,
  type Findings,
} from '@sandtable/battle';
import type { Sources } from '../dossier';
import { sentence, some, spelled } from '../../analysis/words';
import { paragraph, present, section, table, type Block, type Section } from '../writing/blocks';
import { playerOf, sideName } from './forces';

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

const NOT_CHECKED =
  'This result and the orders behind it were not checked: the log came from a file that names another version of the rules.';

function sourceOf(findings: Findings): Block {
  return paragraph(
    [sourceInWords(findings), ...(findings.level === 'unverified' ? [NOT_CHECKED] : [])].join(' '),
  );
}

export function resultOf({ review }: Sources): string {
  return review.result
    ? resultInWords(review.result, { side: (side) => review.sides[side] })
    : 'The battle has no result.';
}

export function bylineOf(sources: Sources): string {
  const { replay, review, last } = sources;
  const forces = SIDES.map((side) => playerOf(sources, side) ?? review.sides[side]).join(' against ');
  // A simulated battle has no date.
  return [replay.ruleset.name, forces, ...(last.at > 0 ? [DAY.format(last.at)] : [])].join(' · ');
}

function tollOf({ review }: Sources): string {
  const turns = review.turns.filter(({ turn }) => turn > 0).length;
  const tolls = SIDES.map((side, index) => {
    // Those who fell before a what-if began are no part of it.
    const left = review.forces.filter(
      (each) => each.side === side && each.role === 'model' && each.condition !== 'lost',
    );
    const lost = review.losses.filter((loss) => loss.side === side).length;
    const all = left.length + lost;
    return `${review.sides[side]} ${index === 0 ? 'lost ' : ''}${lost === 0 ? 'none' : spelled(lost)} of its ${index === 0 ? some(all, review.model) : spelled(all)}`;
  });
  if (turns === 0) return 'It ended before the first turn.';
  return review.losses.length === 0
    ? `Nobody was lost in ${some(turns, 'turn')}.`
    : sentence(`in ${some(turns, 'turn')} ${tolls.join(', and ')}`);
}

function honoursOf({ review, cast }: Sources): string | undefined {
  const models = review.forces.filter(({ role }) => role !== 'team');
  const most = mostOf(models, ({ kills }) => kills);
  const best = models.filter(({ kills }) => kills === most);
  if (most < 2 || best.length > 2) return undefined;
  const names = best.map(({ id, name, side }) => {
    const units = distinct(review.losses.flatMap(({ by, byUnit }) => (by === id && byUnit ? [byUnit] : [])));
    return `${name} of ${units.every((unit) => cast.standsAlone(id, unit)) ? review.sides[side] : listed(units.map((unit) => cast.name(unit)))}`;
  });
  return `The honours go to ${listed(names)}, with ${some(most, 'kill')}${best.length > 1 ? ' each' : ''}.`;
}

/** Army Morale can rise above where it began. */
function endInWords(start = 0, end = 0): string {
  return end > start ? `${end}, up from ${start}` : `${end} of ${start}`;
}

/** The result, and the battle in a paragraph. */
export function openingOf(sources: Sources): Block[] {
  const { review, last, links, findings } = sources;
  const { summary } = last.setup.scenario;
  const series = [review.strength, review.morale];
  // A rout can leave both sides on nothing, which would only puzzle.
  const scores = SIDES.some((side) => review.result?.scores[side]) ? review.result?.scores : undefined;
  const rows = SIDES.map((side) => [
    sideName(sources, side),
    ...series.map(({ points }) => endInWords(points[0]?.[side], points.at(-1)?.[side])),
    ...(scores ? [String(scores[side])] : []),
  ]);
  const fork =
    last.branching &&
    `This is a what-if, played on from entry ${last.branching.parentSeq} of another battle.`;
  const verdict = SIDES.some((side) => review.luck[side].dice > 0) && review.luck.sentence;
  return present(
    paragraph({ strong: resultOf(sources) }, 'lead'),
    findings ? sourceOf(findings) : undefined,
    summary && paragraph(summary),
    paragraph([fork, tollOf(sources), honoursOf(sources), verdict].filter(Boolean).join(' ')),
    table(['Force', ...series.map(({ name }) => name), ...(scores ? ['Score'] : [])], rows, 1),
    links && paragraph({ text: 'Replay the battle', link: links.page() }),
  );
}

/** What can be checked, and whose games these are. */
export function recordSection({ review, replay, last }: Sources): Section | undefined {
  const trust = [!review.mapped && 'measurements', review.typedDice && 'dice'].filter(
    (each) => each !== false,
  );
  const undone =
    review.takenBack > 0
      ? `, of which ${review.takenBack} taken back ${review.takenBack === 1 ? 'counts' : 'count'} for nothing here`
      : '';
  return section(
    'The record',
    paragraph(
      [
        `Sandtable wrote this report from a log of ${counted(review.entries, 'entry', 'entries')}${undone}. `,
        trust.length > 0 ? `The players declared the ${listed(trust)}, which nothing can vouch for. ` : '',
        last.branching ? 'Nothing can vouch for its starting position. ' : '',
        'Final hash: ',
        { code: last.hash },
      ],
      'quiet',
    ),
    paragraph(`${replay.ruleset.review.credit} Sandtable is unofficial.`, 'quiet'),
  );
}

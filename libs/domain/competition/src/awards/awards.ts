import { mostOf, sumOf } from '@sandtable/battle';
import * as z from 'zod';
import { formatOf } from '../formats/formats';
import type { Competition } from '../model/competition';
import type { Award, Measure } from '../model/measures';
import { nameKey } from '../model/names';
import { scoringOf } from '../model/scoring-rules';
import type { Placing } from '../model/tables';
import { toPlaces } from '../scoring/arithmetic';
import { measured, measureName, signOf } from '../scoring/measuring';
import { talliesOf, type Tally } from '../scoring/tallies';
import { maximumOf, type EventSize } from './maximums';

/** Totals are compared as they are shown. */
const PLACES = 3;

const awardLineSchema = z
  .object({
    entrant: z.string().describe('Whose line it is.'),
    place: z.int().describe('Players who cannot be parted share one.'),
    total: z.number().describe('The sum of the parts, to three places.'),
    figures: z.array(z.number()).describe("The player's own figure for each part."),
    worths: z.array(z.number()).describe('What each adds to the total.'),
    tieBreaks: z.array(z.number()).describe("The player's figure for each of the award's tie-breaks."),
    prize: z.int().nullable().describe('1 for a winner, 2 for a runner-up who wins it too, and so on.'),
    passedOver: z.string().nullable().describe('Why they cannot win it.'),
  })
  .meta({ id: 'AwardLine', description: "One entrant's working for an award." });

export const awardTableSchema = z
  .object({
    name: z.string().describe("The award's name."),
    parts: z
      .array(
        z
          .object({
            name: z.string().describe('What is measured.'),
            weight: z.number().describe('What full marks are worth, or the multiplier of a raw figure.'),
            outOf: z.number().nullable().describe('Full marks. Null for a raw figure.'),
          })
          .meta({ id: 'AwardColumn', description: "One part of an award's working." }),
      )
      .describe('In the order of the formula.'),
    tieBreaks: z.array(z.string()).describe("The names of the award's tie-breaks."),
    lines: z.array(awardLineSchema).describe('From the first to the last.'),
  })
  .meta({ id: 'AwardTable', description: 'An award as things stand, with its working.' });

export type AwardTable = z.infer<typeof awardTableSchema>;
type Line = AwardTable['lines'][number];

/** Null while it is secret. */
type FactionOf = (entrant: string) => string | null;

interface Field {
  competition: Competition;
  tallies: Tally[];
  size: EventSize;
  factionOf: FactionOf;
  figureOf(tally: Tally, measure: Measure): number;
}

function fieldOf(competition: Competition, placings: Placing[], factionOf: FactionOf): Field {
  const all = talliesOf(competition, formatOf(competition.settings.format));
  const tallies = placings.flatMap(({ entrant }) => all.get(entrant) ?? []);
  const lastOfPlace = new Map(placings.map(({ division, place }, index) => [`${division} ${place}`, index]));
  const behind = new Map(
    placings.map(({ entrant, division, place }) => [
      entrant,
      placings.length - 1 - (lastOfPlace.get(`${division} ${place}`) ?? 0),
    ]),
  );
  const games = mostOf(tallies, ({ rounds }) => rounds.filter(({ kind }) => kind !== 'missed').length);
  return {
    competition,
    tallies,
    factionOf,
    size: { games, players: tallies.length },
    figureOf: (tally, measure) =>
      (measure.score === 'placing'
        ? behind.get(tally.entrant.id)
        : measured(tally, competition.settings, measure)) ?? 0,
  };
}

/** Sorts the lines, and numbers them so that those who are level share a number. */
function numbered(lines: Line[], award: Award): [Line, number][] {
  const signs = [1, ...award.tieBreaks.map(signOf)];
  const keyOf = (line: Line, at: number): number => (at === 0 ? line.total : (line.tieBreaks[at - 1] ?? 0));
  const compare = (a: Line, b: Line): number => {
    const gap = signs.reduce((found, sign, at) => found || sign * (keyOf(b, at) - keyOf(a, at)), 0);
    return award.lowestWins ? -gap : gap;
  };
  let number = 1;
  return lines.toSorted(compare).map((line, index, sorted) => {
    const above = sorted[index - 1];
    if (above && compare(above, line) !== 0) number = index + 1;
    return [line, number];
  });
}

function tableOf(award: Award, field: Field, won: ReadonlyMap<string, string>): AwardTable {
  const {
    competition: { settings },
    size,
    figureOf,
  } = field;
  const nameOf = (measure: Measure): string => measureName(scoringOf(settings), measure);
  const isAmong = (names: string[], name: string | null): boolean =>
    names.length === 0 || names.some((each) => nameKey(each) === nameKey(name ?? ''));
  const tallies = field.tallies.filter(
    ({ entrant: { id, side } }) =>
      isAmong(award.side === null ? [] : [award.side], side) && isAmong(award.factions, field.factionOf(id)),
  );
  const parts = award.parts.map((part) => {
    const best = (): number =>
      Math.max(
        0,
        mostOf(tallies, (tally) => figureOf(tally, part)),
      );
    const full =
      part.scale === 'raw' ? null : part.scale === 'best' ? best() : maximumOf(part, settings, size);
    return { ...part, full: full === null || Number.isFinite(full) ? full : best() };
  });
  const lines = tallies.map((tally): Line => {
    const { id, active } = tally.entrant;
    const worths = parts.map(({ full, ...part }) =>
      full === 0 ? 0 : (part.weight * figureOf(tally, part)) / (full ?? 1),
    );
    const shown = (measure: Measure): number => toPlaces(figureOf(tally, measure), PLACES);
    return {
      entrant: id,
      place: 0,
      total: toPlaces(
        sumOf(worths, (worth) => worth),
        PLACES,
      ),
      figures: parts.map(shown),
      worths: worths.map((worth) => toPlaces(worth, PLACES)),
      tieBreaks: award.tieBreaks.map(shown),
      prize: null,
      passedOver: won.has(id) ? `Has won ${won.get(id)}` : award.lowestWins && !active ? 'Dropped out' : null,
    };
  });
  // Nobody wins with nothing, as before any mark is given, unless the least is what wins.
  const isContested = lines.some(({ total }) => total !== 0);
  const eligible = lines.filter(({ passedOver }) => isContested && !passedOver);
  const prizes = new Map(
    numbered(eligible, award).filter(
      ([{ total }, prize]) => prize <= award.places && (award.lowestWins || total !== 0),
    ),
  );
  return {
    name: award.name,
    parts: parts.map((part) => ({
      name: nameOf(part),
      weight: part.weight,
      outOf: part.full && toPlaces(part.full, PLACES),
    })),
    tieBreaks: award.tieBreaks.map(nameOf),
    lines: numbered(lines, award).map(([line, place]) => ({
      ...line,
      place,
      prize: prizes.get(line) ?? null,
    })),
  };
}

/** Every award, among those who have a placing. The entrants must have their secret scores too. */
export function awardTables(
  competition: Competition,
  placings: Placing[],
  factionOf: FactionOf = () => null,
): AwardTable[] {
  const { awards, oneAwardEach } = scoringOf(competition.settings);
  const field = fieldOf(competition, placings, factionOf);
  const won = new Map<string, string>();
  return awards.map((award) => {
    const table = tableOf(award, field, won);
    for (const { entrant, prize } of table.lines) if (prize && oneAwardEach) won.set(entrant, award.name);
    return table;
  });
}

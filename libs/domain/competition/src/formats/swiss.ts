import { counted, groupBy } from '@sandtable/battle';
import type { Competition, Entrant, Round, Warning } from '../model/competition';
import { traitsOf } from '../model/format-traits';
import { activeIds, isHalfPointBye, isPastSetRounds, sittingOut } from '../model/games';
import { nameKey } from '../model/names';
import { scoringOf } from '../model/scoring-rules';
import { currentBracket } from '../pairing/bracket';
import { roundsFor } from '../pairing/bracket-layout';
import { areClubMates, bringSameSide, History, meetings } from '../pairing/history';
import { nextKnockoutRound } from '../pairing/knockout';
import { TOO_FEW, unfinished } from '../pairing/next-round';
import { swissGames } from '../pairing/swiss';
import { byesWarning, warnIf } from '../pairing/warnings';
import { toPlaces } from '../scoring/arithmetic';
import { widestSwing } from '../scoring/point-ranges';
import { pointsTable } from '../scoring/points-table';
import type { FormatDefinition } from './definition';
import { byProgress } from './knockout';

function setUpWarnings({ settings: { rounds, topCut } }: Competition, field: Entrant[]): (string | false)[] {
  const players = field.length;
  const seats = players + (players % 2);
  const sides = groupBy(field, ({ side }) => side && nameKey(side));
  const crowded = [...sides].find(([side, bringers]) => side !== null && bringers.length > seats / 2)?.[1];
  return [
    rounds >= seats &&
      `${players} players have opponents for only ${counted(seats - 1, 'round')}, so ${rounds} rounds will force rematches.`,
    // While each player has half of the seats left to meet, a round with no rematch always exists (Dirac).
    rounds < seats &&
      rounds > seats / 2 &&
      seats > 4 &&
      `With ${players} players, the last of ${rounds} Swiss rounds may force rematches. A round robin would not.`,
    topCut === null &&
      2 ** rounds < players &&
      `After ${counted(rounds, 'round')}, several of the ${players} players may be unbeaten. ${roundsFor(players)} rounds leave only one.`,
    topCut !== null &&
      topCut >= players &&
      `A cut to the top ${topCut} leaves out none of the ${players} players.`,
    topCut !== null && byesWarning(Math.min(topCut, players), 'the cut'),
    crowded !== undefined &&
      `${crowded.length} of ${players} players bring ${crowded[0].side}, so some of them must meet.`,
  ];
}

function draftWarnings(
  this: FormatDefinition,
  competition: Competition,
  draft: Round,
  history: History,
): Warning[] {
  const { clubMatesApart } = competition.settings;
  const { winsFirst } = scoringOf(competition.settings);
  const swing = winsFirst ? 1 : toPlaces(widestSwing(competition), 2);
  const scores = new Map(
    pointsTable(competition, this).map((line) => [line.entrant, winsFirst ? line.roundsWon : line.points]),
  );
  return draft.games.flatMap(({ first, second, result }) => {
    if (isHalfPointBye({ second, result })) return [];
    const one = history.of(first);
    if (second === null)
      return warnIf(one.byes > 0, 'repeatBye', [one], `has already had ${counted(one.byes, 'bye')}`);
    const other = history.of(second);
    const gap = toPlaces(Math.abs((scores.get(first) ?? 0) - (scores.get(second) ?? 0)), 2);
    const areKeptApart = draft.number <= clubMatesApart && areClubMates(one, other);
    return [
      ...warnIf(meetings(one, other) > 0, 'rematch', [one, other], 'have met before, so this is a rematch'),
      ...warnIf(
        gap > swing,
        'scoreGap',
        [one, other],
        `are ${counted(gap, winsFirst ? 'win' : 'point')} apart`,
      ),
      ...warnIf(bringSameSide(one, other), 'sameSide', [one, other], `both bring ${one.entrant.side}`),
      ...warnIf(areKeptApart, 'clubMates', [one, other], `are both from ${one.entrant.club}`),
    ];
  });
}

/** A set number of rounds, each between players on like scores, and then perhaps a knockout of the best. */
export const swiss: FormatDefinition = {
  ...traitsOf('swiss'),

  nextRound(competition) {
    const waiting = unfinished(competition);
    if (waiting) return waiting;
    if (isPastSetRounds(competition)) return nextKnockoutRound(competition, this);
    if (activeIds(competition).size - sittingOut(competition).size < 2) return TOO_FEW;
    const number = competition.rounds.length + 1;
    return {
      ok: true,
      value: (history) => ({
        number,
        stage: 'main',
        seeds: [],
        games: swissGames(competition, this, history),
      }),
    };
  },

  plannedRounds(competition) {
    const { settings, rounds } = competition;
    const final = currentBracket(competition, this).at(-1);
    if (final) return final.round;
    const cut = Math.min(settings.topCut ?? 0, activeIds(competition).size);
    return Math.max(settings.rounds, rounds.length) + (cut < 2 ? 0 : roundsFor(cut));
  },

  place(competition, standings) {
    return byProgress(competition, this, standings);
  },

  advancement: {
    isDue: ({ settings, rounds }) =>
      settings.topCut !== null && rounds.length >= settings.rounds && rounds.at(-1)?.stage !== 'cut',
    stakes(competition, table) {
      const active = activeIds(competition);
      const through = table
        .filter(({ entrant }) => active.has(entrant))
        .slice(0, competition.settings.topCut ?? 0);
      return new Map(through.map(({ entrant }) => [entrant, 'make the cut']));
    },
  },

  setUpWarnings,
  draftWarnings,
};

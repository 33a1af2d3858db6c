import { counted, diceIn, groupBy, listed, type Names } from '@sandtable/battle';
import { formatInches } from '@sandtable/battlefield';
import { chanceOf } from '../odds/condition';
import type { Section } from '../rules/refusals';
import type { EventOf } from '../schemas/events';
import { weaponName } from '../state/state';
import { ACTIONS, agreeing, INJURIES, notable, routine, type Sentence } from './phrases';

export function breakingOffInWords(figures: string[], names: Names): string {
  return `${listed(figures.map(names.of))} ${agreeing(figures, 'breaks', 'break')} off from melee.`;
}

export function narrateDeclaration(
  { unit, actions, breakingOff }: EventOf<'ActionDeclared'>,
  names: Names,
): Sentence {
  const clauses = [...groupBy(actions, ({ kind }) => kind)].map(([kind, alike]) => {
    const figures = alike.map(({ figure }) => names.of(figure));
    return `${listed(figures)} ${agreeing(figures, ...ACTIONS[kind])}`;
  });
  const leaving = breakingOff ? ` ${breakingOffInWords(breakingOff, names)}` : '';
  return routine('actions', `${names.of(unit)}: ${clauses.join('; ') || 'nobody stirs'}.${leaving}`);
}

const MOVES: Record<EventOf<'FiguresMoved'>['reason'], [Section, one: string, several: string]> = {
  action: ['movement', 'moves', 'move'],
  march: ['strategic-movement', 'marches', 'march'],
  takeCover: ['taking-cover', 'takes cover', 'take cover'],
  flight: ['panic', 'flees', 'flee'],
  rout: ['unit-morale', 'routs', 'rout'],
  retreat: ['unit-morale', 'falls back to the Forming Up Point', 'fall back to the Forming Up Point'],
  corrected: ['corrections', 'is moved by the umpire', 'are moved by the umpire'],
};

export function narrateMove({ unit, reason, steps }: EventOf<'FiguresMoved'>, names: Names): Sentence {
  const [section, one, several] = MOVES[reason];
  const who =
    steps.length > 5 ? counted(steps.length, 'figure') : listed(steps.map(({ figure }) => names.of(figure)));
  const prone = steps.filter((step) => step.prone).map(({ figure }) => names.of(figure));
  const lying = prone.length > 0 ? ` ${listed(prone)} ${agreeing(prone, 'lies', 'lie')} prone.` : '';
  return notable(section, `${who} of ${names.of(unit)} ${agreeing(steps, one, several)}.${lying}`);
}

export function narrateShots(
  { figure, joinedBy = [], weapon, target, atPlace, style, range, banded, roll }: EventOf<'ShotsFired'>,
  names: Names,
): Sentence {
  const firers = [figure, ...joinedBy].map(names.of);
  const [firer, arm] = [listed(firers), names.of(weaponName(weapon))];
  const terms = `${banded ? 'within ' : ''}${formatInches(range)}, ${Math.round(100 * chanceOf(roll))}% to hit`;
  if (!target && !atPlace) {
    return notable(
      'explosives',
      `${firer} throws (${arm}, ${terms}): ${roll.successes > 0 ? 'on the spot' : 'wide'}.`,
    );
  }
  const section = target ? 'weapons-fire' : 'fire-at-a-place';
  const mark = `${target ? names.of(target) : 'a place'} (${arm}, ${terms})`;
  if (diceIn(roll) === 0) return notable(section, `${firer} fires at ${mark}, and cannot hit.`);
  const shots = counted(diceIn(roll), style === 'ragged' ? 'ragged shot' : 'shot');
  const hits = target ? counted(roll.successes, 'hit') : `${roll.successes || 'none'} on the spot`;
  return notable(section, `${firer} ${agreeing(firers, 'takes', 'take')} ${shots} at ${mark}: ${hits}.`);
}

export function narrateHit(
  { figure, cause, location, stoppedByCover, injury }: EventOf<'HitResolved'>,
  names: Names,
): Sentence {
  const name = names.of(figure);
  const section = ({ shot: 'injuries', strayShot: 'stray-fire', melee: 'melee' } as const)[cause];
  if (stoppedByCover) return notable(section, `Cover stops a round that would have hit ${name}.`);
  if (cause === 'strayShot' && injury === 'none') return routine(section, `A stray round passes ${name}.`);
  const what = { shot: 'A round', strayShot: 'A stray round', melee: 'A blow' }[cause];
  return notable(section, `${what} strikes ${name} in the ${location.toLowerCase()}: ${INJURIES[injury]}.`);
}

export function narrateCountedHits(
  { figure, roll, injuries }: EventOf<'HitsCounted'>,
  names: Names,
): Sentence {
  const wounds = [...groupBy(injuries, (injury) => injury)].map(([injury, { length }]) =>
    length > 1 ? counted(length, INJURIES[injury].replace(/^a /, '')) : INJURIES[injury],
  );
  const effect = listed(wounds) || INJURIES.none;
  return notable('injuries', `${counted(diceIn(roll), 'round')} strike ${names.of(figure)}: ${effect}.`);
}

export function narrateLanding({ onCover, scatter }: EventOf<'WarheadLanded'>): Sentence {
  const where = scatter
    ? 'goes wide and scatters'
    : onCover
      ? 'bursts on the cover'
      : 'lands where it was aimed';
  return notable('explosives', `The charge ${where}.`);
}

export function narrateKnockout(
  { figure, forPanic, roll }: EventOf<'KnockoutRolled'>,
  names: Names,
): Sentence {
  const [fails, holds] = forPanic
    ? ['loses his nerve', 'keeps his nerve']
    : ['is knocked out', 'stays on his feet'];
  return notable(
    forPanic ? 'fanatics' : 'injuries',
    `${names.of(figure)} ${roll.successes > 0 ? fails : holds}.`,
  );
}

export function narrateMelee(
  { figure, target, escaping, free, roll }: EventOf<'MeleeFought'>,
  names: Names,
): Sentence {
  const defender = `${names.of(target)}, who ${free ? 'breaks off' : escaping ? 'turns to escape' : 'stands'}`;
  return notable(
    'melee',
    `${names.of(figure)} strikes at ${defender}, and ${roll.successes > 0 ? 'hits' : 'misses'}.`,
  );
}

export function narrateHolding({ unit, against, nervous }: EventOf<'FireHeld'>, names: Names): Sentence {
  if (nervous.length === 0)
    return routine('holding-fire', `${names.of(unit)} holds its fire on ${names.of(against)}.`);
  const who = `${listed(nervous.map(names.of))} of ${names.of(unit)}`;
  return notable(
    'holding-fire',
    `${who} cannot wait, and ${agreeing(nervous, 'opens', 'open')} fire on ${names.of(against)}.`,
  );
}

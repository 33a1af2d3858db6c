import { groupBy, type Modifier, type Roll } from '@sandtable/battle';
import type { Figure, Unit } from '../schemas/view';
import { gradeOf, type KnownState } from '../state/state';
import { modifiersFrom, netOf } from './modifiers';
import type { Play } from './play';

export interface CommandCheck {
  purpose: string;
  afterExecution?: boolean;
  secret?: boolean;
}

/** A figure passes by rolling under the target. Null if he fails without a roll. */
export function commandCheckFor(
  state: KnownState,
  unit: Unit,
  figure: Figure,
  afterExecution = false,
): { target: number; modifiers: Modifier[] } | null {
  if (figure.morale === 'panicked' || figure.morale === 'fanatic') return null;
  const { shakenCheck, forcedRallyCheck } = state.tables.numbers;
  const modifiers = modifiersFrom([
    ['shaken', figure.morale === 'shaken' && shakenCheck],
    ['forced rally', afterExecution && forcedRallyCheck],
  ]);
  return { target: gradeOf(state, figure).quality + unit.commandRating + netOf(modifiers), modifiers };
}

/** A leader never checks himself. */
export function followersIn(unit: Unit, figures: Figure[]): Figure[] {
  return figures.filter(({ id }) => id !== unit.leader);
}

/** Figures with the same check roll as one handful, a die each in order. */
export function rollCommandChecks(
  play: Play,
  unit: Unit,
  figures: Figure[],
  { purpose, afterExecution, secret }: CommandCheck,
): { rolls: Roll[]; failed: string[] } {
  const checks = followersIn(unit, figures).map((figure) => {
    const check = commandCheckFor(play.state, unit, figure, afterExecution);
    return { figure, check, kind: JSON.stringify(check) };
  });
  const passed = new Set<Figure>();
  const rolls = [...groupBy(checks, ({ kind }) => kind).values()].flatMap((alike) => {
    const { check } = alike[0];
    if (!check) return [];
    const roll = play.dice.roll({
      side: unit.side,
      die: 'd10',
      count: alike.length,
      modifiers: check.modifiers,
      secret,
      purpose: `${purpose}: ${alike.map(({ figure }) => figure.name).join(', ')}`,
      needs: { test: 'below', target: check.target },
    });
    alike.forEach(({ figure }, die) => (roll.faces[die] ?? 0) < check.target && passed.add(figure));
    return [roll];
  });
  return { rolls, failed: checks.filter(({ figure }) => !passed.has(figure)).map(({ figure }) => figure.id) };
}

import { formatInches, type Point } from '@sandtable/battlefield';
import type { Burst, LineOfFire } from '../battlefield/battlefield';
import { strikeWithRound, type Volley } from './fire';
import { revealUnit } from './hidden-units';
import { suffer } from './injuries';
import { injuryFromBlast } from './injury-tables';
import type { Play } from './play';

function laySmoke(play: Play, centre: Point | null): void {
  const { cloudsLaid, turn, tables } = play.state;
  const id = `smoke-${cloudsLaid + 1}`;
  const smoke = centre && { id, centre, radius: tables.distances.smokeRadius };
  play.emit({ type: 'SmokeLaid', id, smoke, lastTurn: turn + tables.numbers.smokeTurns });
}

/** A blast does not tell friend from foe. */
function blast(play: Play, { firer, weapon }: Volley, burst: Burst): void {
  for (const { figure: id, range, behindCover } of play.field.caughtIn(burst)) {
    const figure = play.figure(id);
    if (figure.fate) continue;
    const sheltered = behindCover || figure.prone;
    const injury = injuryFromBlast(play.state.tables, weapon, range, sheltered);
    if (injury === 'none') continue;
    revealUnit(play, figure.unit, 'harmed');
    play.emit({
      type: 'BlastSuffered',
      unit: figure.unit,
      figure: id,
      by: firer.id,
      range,
      sheltered,
      injury,
    });
    suffer(play, figure, injury);
  }
}

/** A hit strikes the target, or the cover in front of him. A miss scatters. */
export function landWarhead(play: Play, volley: Volley, path: LineOfFire, isHit: boolean): void {
  const { firer, target, weapon } = volley;
  const scatter = isHit
    ? null
    : play.dice.roll({ side: firer.side, purpose: 'Scatter', die: 'd10', count: 1 });
  const direction = scatter?.faces[0] ?? 0;
  const onCover = isHit && path.screened;
  const at = scatter ? play.field.scatter(path.at, direction) : onCover ? path.screenAt : path.at;
  play.emit({ type: 'WarheadLanded', unit: firer.unit, weapon: weapon.id, at, onCover, scatter });
  if (weapon.smoke) return laySmoke(play, at);

  const isDirect = isHit && !onCover;
  for (let hit = 0; isDirect && hit < weapon.hits; hit++) strikeWithRound(play, volley, 0);
  const mark = target?.name ?? 'the spot aimed at';
  const where = scatter
    ? `${formatInches(play.state.tables.distances.scatter)} from ${mark}`
    : `on ${onCover ? 'the cover in front of ' : ''}${mark}`;
  blast(play, volley, { side: firer.side, at, where, on: isDirect ? (target?.id ?? null) : null });
}

import { SIDES, type EventKind, type Side } from '@sandtable/battle';
import type { Cast } from '@sandtable/review';
import { memo, type ReactNode } from 'react';
import styles from './timeline.module.css';
import type { TimelineState } from './use-timeline';

const KINDS: Record<EventKind, string> = {
  fire: 'Fire',
  movement: 'Movement',
  loss: 'Losses',
  morale: 'Morale',
  command: 'Command',
  sighting: 'Sightings',
  objective: 'Objectives',
  sequence: 'Sequence of play',
  referee: 'Requests and rulings',
};

/** The formations come first. Each team is followed by its models. */
function unitOptions({ formations, members }: Cast, side: Side): ReactNode {
  return [...formations.map((formation) => ({ ...formation, team: null })), ...members]
    .filter((member) => member.side === side && member.team === null)
    .flatMap((unit) => [unit, ...members.filter(({ team }) => team === unit.id)])
    .map(({ id, name, team }) => (
      <option key={id} value={id}>
        {team ? `\u2003${name}` : name}
      </option>
    ));
}

export const Filters = memo(function Filters(
  props: Pick<TimelineState, 'cast' | 'filter' | 'setFilter'>,
): ReactNode {
  const { cast, filter, setFilter } = props;
  return (
    <div className={styles.filters} role="group" aria-label="Filters">
      <select
        aria-label="Unit"
        value={filter.unit ?? ''}
        onChange={({ target }) => setFilter({ ...filter, unit: target.value || null })}
      >
        <option value="">All units</option>
        {SIDES.map((side) => (
          <optgroup key={side} label={cast.sides[side]}>
            {unitOptions(cast, side)}
          </optgroup>
        ))}
      </select>
      <select
        aria-label="Side"
        value={filter.side ?? ''}
        onChange={({ target }) =>
          setFilter({ ...filter, side: SIDES.find((side) => side === target.value) ?? null })
        }
      >
        <option value="">Both sides</option>
        {SIDES.map((side) => (
          <option key={side} value={side}>
            {cast.sides[side]}
          </option>
        ))}
      </select>
      <select
        aria-label="Kind"
        value={filter.kind ?? ''}
        onChange={({ target }) =>
          setFilter({ ...filter, kind: target.value in KINDS ? (target.value as EventKind) : null })
        }
      >
        <option value="">All kinds</option>
        {Object.entries(KINDS).map(([kind, words]) => (
          <option key={kind} value={kind}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
});

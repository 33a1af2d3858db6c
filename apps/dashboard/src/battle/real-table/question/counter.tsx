import { countsInWords, nextCount, type Countable, type DiceField } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { Button, DiceRow, Die } from '../../../ui';
import styles from './counter.module.css';

interface CounterProps {
  field: DiceField;
  given: number[];
  onChange(counts: number[]): void;
  /** The rules now know enough. */
  onDone(counts: number[]): void;
}

const from = (fewest: number, most: number): number[] =>
  Array.from({ length: most - fewest + 1 }, (_, step) => fewest + step);

export function givenInWords({ counts = [] }: DiceField, given: number[]): string {
  return countsInWords(given.map((dice, index) => ({ name: counts[index]?.name ?? '', dice })));
}

/** Nobody is asked for a count that can be only one number. */
function withForced(field: DiceField, given: number[]): number[] {
  const next = nextCount(field, given);
  return next && next.fewest === next.most ? withForced(field, [...given, next.most]) : given;
}

function Faces({ field, of }: { field: DiceField; of: Countable }): ReactNode {
  return (
    <DiceRow>
      {of.faces.map((face) => (
        <Die key={face} face={face} die={field.die} size={22} look="strong" />
      ))}
    </DiceRow>
  );
}

function Key({ field, given, counts, onPick, children }: KeyProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={givenInWords(field, counts)}
      data-given={given.join() === withForced(field, counts).join()}
      onClick={() => onPick(counts)}
    >
      {children}
    </button>
  );
}

interface KeyProps extends Pick<CounterProps, 'field' | 'given'> {
  counts: number[];
  onPick(counts: number[]): void;
  children: ReactNode;
}

/** Takes only what the rules read from a handful. Hits and the sixes among them are one tap, in a grid. */
export function Counter({ field, given, onChange, onDone }: CounterProps): ReactNode {
  function onPick(picked: number[]): void {
    const counts = withForced(field, picked);
    (nextCount(field, counts) ? onChange : onDone)(counts);
  }
  const keys = { field, given, onPick };
  const [first, second, third] = field.counts ?? [];
  if (first && second && !third && second.faces.every((face) => first.faces.includes(face))) {
    return (
      <div className={styles.counter}>
        <p>
          Find your {first.name}, and tap how many of them are {second.name}{' '}
          <Faces field={field} of={second} />
        </p>
        <div className={styles.grid}>
          {from(0, field.count).map((dice) => (
            <div key={dice}>
              <span aria-hidden>{dice > 0 && givenInWords(field, [dice])}</span>
              <div data-wide={dice === 0}>
                {from(0, dice).map((among) => (
                  <Key key={among} {...keys} counts={[dice, among]}>
                    {dice === 0 ? `No ${first.name}` : among}
                  </Key>
                ))}
              </div>
            </div>
          ))}
        </div>
      </div>
    );
  }

  // Counts that are complete but were not stored are shown from the start.
  const earlier = nextCount(field, given) ? given : [];
  const next = nextCount(field, earlier);
  if (!next) return null;
  return (
    <div className={styles.counter}>
      {earlier.length > 0 && (
        <div className={styles.soFar}>
          <output>So far: {givenInWords(field, earlier)}</output>
          <Button icon="undo" size="small" onClick={() => onChange([])}>
            Count again
          </Button>
        </div>
      )}
      <p>
        <strong>How many {next.countable.name}?</strong> <Faces field={field} of={next.countable} />
      </p>
      <div className={styles.row}>
        {from(next.fewest, next.most).map((dice) => (
          <Key key={`${earlier.length} ${dice}`} {...keys} counts={[...earlier, dice]}>
            {dice}
          </Key>
        ))}
      </div>
    </div>
  );
}

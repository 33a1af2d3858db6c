import { diceIn, type Roll } from '@sandtable/battle';
import { oddsOfRoll } from '@sandtable/review';
import { useState, type ReactNode } from 'react';
import { Badge, Icon, modifierInWords, percent, RollView, Row, RuleLink } from '../../../ui';
import styles from './roll.module.css';

/** More bars than this would be too narrow for their numbers, so the least likely are left out. */
const MOST_BARS = 11;

function Explanation({ roll, rule }: { roll: Roll; rule: string }): ReactNode {
  const { outcomes, actual, counts, sentence } = oddsOfRoll(roll);
  const chances = outcomes.map(({ chance }) => chance).sort((a, b) => b - a);
  const bars = outcomes.filter(
    ({ value, chance }) => value === actual || chance >= (chances[MOST_BARS - 1] ?? 0),
  );
  return (
    <div className={styles.explanation} role="group" aria-label="The roll explained" data-side={roll.side}>
      <Row gap={1}>
        {roll.modifiers.length === 0 && <span>No modifiers.</span>}
        {roll.modifiers.map((modifier, index) => (
          <Badge key={index}>{modifierInWords(modifier)}</Badge>
        ))}
      </Row>
      {diceIn(roll) > 0 && (
        <figure>
          <ol className={styles.bars}>
            {bars.map(({ value, chance }) => (
              <li key={value} data-rolled={value === actual}>
                <small>{percent(chance)}</small>
                <span style={{ height: (36 * chance) / (chances[0] ?? 1) }} />
                <b>{value}</b>
              </li>
            ))}
          </ol>
          <figcaption>The chance of each {counts === 'total' ? 'total' : 'number of successes'}</figcaption>
        </figure>
      )}
      <p>
        {sentence} <RuleLink rule={rule}>The rule for this roll</RuleLink>
      </p>
    </div>
  );
}

/** A roll's dice, which open to its modifiers, its odds and its rule. */
export function RollDetails({
  roll,
  rule,
  tabIndex,
}: {
  roll: Roll;
  rule: string;
  tabIndex: number;
}): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    // Opening a roll must not take a player away from the present.
    <div onClick={(event) => event.stopPropagation()}>
      <button
        className={styles.roll}
        aria-expanded={open}
        title="Modifiers and odds"
        tabIndex={tabIndex}
        onClick={() => setOpen(!open)}
      >
        <RollView roll={roll} />
        <Icon name="forward" size={11} />
      </button>
      {open && <Explanation roll={roll} rule={rule} />}
    </div>
  );
}

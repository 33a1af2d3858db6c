import { NO_BONUS, type Bonus, type Unit } from '@sandtable/armour-battles';
import type { ReactNode } from 'react';
import { Button, Die, Icon, Picker, Row } from '../../../ui';
import styles from './parts.module.css';

export function toggled(ids: readonly string[], id: string): string[] {
  return ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id];
}

interface UnitChipsProps {
  label: string;
  units: readonly Unit[];
  chosen: readonly (string | null | undefined)[];
  onPick(id: string): void;
  whyNot?(unit: Unit): string | false | undefined;
  /** A word or two after the name. */
  note?(unit: Unit): string | false | undefined;
}

/** Units as a row of toggles: the keyboard's way to pick them, and the only way on a real table. */
export function UnitChips({ label, units, chosen, onPick, whyNot, note }: UnitChipsProps): ReactNode {
  return (
    <Row gap={1} role="group" aria-label={label} className={styles.chips}>
      {units.map((unit) => (
        <Button
          key={unit.id}
          size="small"
          pressed={chosen.includes(unit.id)}
          whyNot={whyNot?.(unit)}
          onClick={() => onPick(unit.id)}
        >
          {unit.name}
          {note?.(unit) && <small> {note(unit)}</small>}
        </Button>
      ))}
    </Row>
  );
}

interface UnitSelectProps {
  label: string;
  units: readonly Unit[];
  value: string;
  onChange(id: string): void;
}

export function UnitSelect({ label, units, value, onChange }: UnitSelectProps): ReactNode {
  return (
    <div className={styles.inline}>
      <Picker label={label} options={units} value={value} onPick={onChange} />
    </div>
  );
}

interface ToggleProps {
  on: boolean;
  onChange(on: boolean): void;
  whyNot?: string | false;
  children: ReactNode;
}

export function Toggle({ on, onChange, whyNot, children }: ToggleProps): ReactNode {
  return (
    <Button size="small" pressed={on} whyNot={!on && whyNot} onClick={() => onChange(!on)}>
      {children}
    </Button>
  );
}

export function WildDie(): ReactNode {
  return (
    <span aria-hidden className={styles.glyph}>
      <Die face={6} look="wild" size={16} />
    </span>
  );
}

interface BonusTogglesProps<Value extends Bonus> {
  /** Which of the two the side can spare. */
  open: Bonus;
  value: Value;
  onChange(value: NoInfer<Value>): void;
  /** Further toggles for the same roll. */
  children?: ReactNode;
}

/** One more die from a wild die, and one from a Staff Order. */
export function BonusToggles<Value extends Bonus>(props: BonusTogglesProps<Value>): ReactNode {
  const { open, value, onChange, children } = props;
  return (
    <Row gap={1}>
      <Toggle
        on={value.wildDie}
        whyNot={!open.wildDie && 'You have no 6 left among your Command Dice.'}
        onChange={(wildDie) => onChange({ ...value, wildDie })}
      >
        <WildDie /> Wild die +1
      </Toggle>
      <Toggle
        on={value.staffOrder}
        whyNot={!open.staffOrder && 'You have no Staff Order to spend.'}
        onChange={(staffOrder) => onChange({ ...value, staffOrder })}
      >
        <Icon name="flag" /> Staff Order +1
      </Toggle>
      {children}
    </Row>
  );
}

export type Extras = Bonus & { scoot: boolean };
export const NO_EXTRAS: Extras = { ...NO_BONUS, scoot: false };

export function ShotToggles({
  canScoot,
  ...bonus
}: BonusTogglesProps<Extras> & { canScoot: boolean }): ReactNode {
  const { value, onChange } = bonus;
  return (
    <BonusToggles {...bonus}>
      {canScoot && (
        <Toggle on={value.scoot} onChange={(scoot) => onChange({ ...value, scoot })}>
          Shoot and Scoot
        </Toggle>
      )}
    </BonusToggles>
  );
}

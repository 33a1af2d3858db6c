import { SIDES, type Side } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { Choices, Hint, SideMark } from '../../ui';
import { useEditor } from '../../games/editor-kit/editor-context';
import styles from '../../games/editor-kit/panels.module.css';
import { Section } from '../../games/editor-kit/parts';
import { PERMANENCE } from './scenario-panel';
import { Setting } from '../../games/editor-kit/setting';

export function ForcesPanel({ side, onSide }: { side: Side; onSide(side: Side): void }): ReactNode {
  const { game, scenario, setTool } = useEditor();
  const options = SIDES.map((value) => ({
    value,
    label: (
      <>
        <SideMark side={value} />
        {scenario.sides[value].name}
      </>
    ),
  }));
  return (
    <>
      <div className={styles.section}>
        <Choices
          label="Side"
          hideLabel
          options={options}
          value={side}
          onChange={(chosen) => {
            setTool(undefined);
            onSide(chosen);
          }}
        />
      </div>
      <game.Forces side={side} />
      <Section title="Name and briefing">
        <Setting path={['sides', side, 'name']} label="The force’s name" />
        <Setting path={['sides', side, 'briefing']} label="Briefing" hint="Both sides can read it." />
        <Hint>{PERMANENCE}</Hint>
      </Section>
    </>
  );
}

import { SIDES } from '@sandtable/battle';
import type { ReactNode } from 'react';
import type { GameUi } from '../../games/game-ui';
import { Hint, Row, RuleLink, SideMark, Stack, Stat, Stats } from '../../ui';
import { clockInWords, settingInWords } from '../option-words';
import styles from './battle.module.css';
import { holderName, type BattleInfo } from '../details';

interface BriefingProps {
  game: GameUi;
  info: BattleInfo;
  /** Where the battle came from, if it is a fork. */
  children: ReactNode;
}

export function Briefing({ game, info, children }: BriefingProps): ReactNode {
  const { scenario, clock, seats, table, dice } = info;
  const umpire = seats.find(({ seat }) => seat === 'umpire');
  return (
    <Stack gap={4} className={styles.briefing} tabIndex={0}>
      <Stack gap={1}>
        <h2>{scenario.name}</h2>
        <Hint>
          <RuleLink rule={game.ruleset.id}>The rules of {game.ruleset.name}</RuleLink>
        </Hint>
        <p>{scenario.summary}</p>
        {children}
      </Stack>
      {SIDES.map((side) => (
        <Stack key={side} gap={1}>
          <Row>
            <SideMark side={side} />
            <strong>{scenario.sides[side].name}</strong>
          </Row>
          <p>{scenario.sides[side].briefing}</p>
        </Stack>
      ))}
      <Stats>
        <Stat label="Clock">{clockInWords(clock)}</Stat>
        {umpire && <Stat label="Umpire">{holderName(umpire)}</Stat>}
        {table === 'real' && <Stat label="Table">Real miniatures</Stat>}
        {dice === 'typed' && <Stat label="Dice">The players’ own</Stat>}
        {scenario.options.map((option) => (
          <Stat key={option.name} label={option.label}>
            {settingInWords(option)}
          </Stat>
        ))}
      </Stats>
    </Stack>
  );
}

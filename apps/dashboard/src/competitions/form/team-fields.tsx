import { traitsOf, LARGEST_TEAM, teamRulesSchema, type TeamRules } from '@sandtable/competition';
import type { ReactNode } from 'react';
import { Checkbox, Choices } from '../../ui';
import shared from '../competitions.module.css';
import { NumberField, SelectField } from '../inputs';
import { BOARD_PAIRINGS } from '../teams/words';
import type { PlanProps } from './plans';

const MATCH_POINTS = [
  ['win', 'Points for a match won'],
  ['draw', 'For a match drawn'],
  ['loss', 'For a match lost'],
] as const;

const BOUNDS = [
  ['leastScore', 'A score counts as at least'],
  ['mostScore', 'And at most'],
] as const;

export function TeamFields({ plan, setRules, begun }: PlanProps & { begun: boolean }): ReactNode {
  const { format, teams } = plan.settings;
  const rules = teams && teams.size > 1 ? teams : undefined;
  const { hasChallenges, ranksByPoints } = traitsOf(format);
  const set = (changes: Partial<TeamRules>): void =>
    setRules({ teams: { ...(teams ?? teamRulesSchema.parse({})), ...changes } });
  return (
    <>
      <Checkbox
        label="Teams play each other"
        hint={
          hasChallenges
            ? 'A ladder is for single players.'
            : 'Each player has a game of their own, and the games make up a match.'
        }
        checked={rules !== undefined}
        disabled={begun || (hasChallenges && !rules)}
        onChange={(isOn) => set({ size: isOn ? teamRulesSchema.parse({}).size : 1 })}
      />
      {rules && (
        <>
          <div className={shared.fields}>
            <NumberField
              label="Players in a team"
              min={2}
              max={LARGEST_TEAM}
              disabled={begun}
              value={rules.size}
              onChange={(size) => set({ size: size ?? rules.size })}
            />
            <SelectField
              label="A team’s score in a match"
              options={[
                { value: 'gamePoints' as const, label: 'Its players’ points, added up' },
                { value: 'boardsWon' as const, label: 'Boards won' },
              ]}
              value={rules.matchScore}
              onChange={(matchScore) => set({ matchScore })}
            />
            <NumberField
              label="Lead needed to win"
              hint="A smaller lead is a draw."
              blank="Any lead"
              min={0}
              max={10_000}
              step={0.01}
              value={rules.margin || null}
              onChange={(margin) => set({ margin: margin ?? 0 })}
            />
          </div>
          {ranksByPoints && (
            <div className={shared.fields}>
              {BOUNDS.map(([bound, label]) => (
                <NumberField
                  key={bound}
                  label={label}
                  blank="No limit"
                  min={0}
                  max={10_000}
                  step={0.01}
                  value={rules[bound]}
                  onChange={(value) => set({ [bound]: value })}
                />
              ))}
            </div>
          )}
          <Choices
            label="Boards are paired"
            options={BOARD_PAIRINGS}
            value={rules.boards}
            onChange={(boards) => set({ boards })}
          />
          {ranksByPoints && (
            <div className={shared.fields}>
              <SelectField
                label="Teams are ranked by"
                options={[
                  { value: 'matchPoints' as const, label: 'Match points' },
                  { value: 'totalScore' as const, label: 'Their total score' },
                ]}
                value={rules.rankBy}
                onChange={(rankBy) => set({ rankBy })}
              />
              {rules.rankBy === 'matchPoints' &&
                MATCH_POINTS.map(([kind, label]) => (
                  <NumberField
                    key={kind}
                    label={label}
                    min={-100}
                    max={100}
                    step={0.01}
                    value={rules[kind]}
                    onChange={(value) => set({ [kind]: value ?? 0 })}
                  />
                ))}
            </div>
          )}
        </>
      )}
    </>
  );
}

import { traitsOf, formatSchema, MOST_ENTRANTS, scoringSchema } from '@sandtable/competition';
import { useState, type ReactNode } from 'react';
import { graphql } from '../../api/graphql';
import { useRead } from '../../api/use-read';
import { Checkbox, Choices, Hint } from '../../ui';
import styles from '../competitions.module.css';
import { NumberField, SelectField } from '../inputs';
import { Warnings } from '../warnings';
import { FORMATS } from '../words';
import { BracketFields } from './bracket-fields';
import { tidied, usualTieBreaks, type PlanProps } from './plans';

const SetUpWarnings = graphql(`
  query SetUpWarnings($settings: CompetitionSettingsInput!, $entrants: Int!) {
    competitionWarnings(settings: $settings, entrants: $entrants) {
      message
    }
  }
`);

const LEGS = [
  { value: 1, label: 'Once' },
  { value: 2, label: 'Twice, once on each side' },
];
const LADDER_MOVES = [
  { value: 'leapfrog', label: 'Moves down one place' },
  { value: 'swap', label: 'Takes the challenger’s place' },
] as const;
const SEEDINGS = [
  { value: 'random', label: 'Drawn by lot' },
  { value: 'rating', label: 'By rating' },
  { value: 'entry', label: 'In order of entry' },
] as const;

/** A browser's list lacks UTC, and the other names by which some zones go. */
function zoneOptions(chosen: string | null): { value: string | null; label: string }[] {
  const zones = new Set([chosen ?? 'UTC', 'UTC', ...Intl.supportedValuesOf('timeZone')]);
  return [...zones].sort().map((value) => ({ value, label: value.replaceAll('_', ' ') }));
}

function RulesOfFormat({ plan, set, setRules, children }: PlanProps & { children: ReactNode }): ReactNode {
  const {
    format,
    rounds,
    topCut,
    legs,
    clubMatesApart,
    daysPerRound,
    promoted,
    challengeReach,
    ladderMove,
    seeding,
  } = plan.settings;
  const { hasSetRounds, hasFixtures, hasPromotion, hasChallenges, hasDeadlines } = traitsOf(format);
  return (
    <div className={styles.fields}>
      {hasSetRounds && (
        <>
          <NumberField
            label="Rounds"
            hint="3 find a winner among 8 players, 4 among 16, 5 among 32."
            max={50}
            value={rounds}
            onChange={(value) => setRules({ rounds: value ?? 1 })}
          />
          <NumberField
            label="Top cut"
            hint="How many go on to a knockout."
            blank="No cut"
            min={2}
            max={256}
            value={topCut}
            onChange={(value) => setRules({ topCut: value })}
          />
          <NumberField
            label="Keep club-mates apart"
            hint="For this many rounds, from the first."
            min={0}
            max={50}
            value={clubMatesApart}
            onChange={(value) => setRules({ clubMatesApart: value ?? 0 })}
          />
        </>
      )}
      {hasFixtures && (
        <SelectField
          label="Each pair meets"
          options={LEGS}
          value={legs}
          onChange={(value) => setRules({ legs: value })}
        />
      )}
      {hasPromotion && (
        <NumberField
          label="Promoted and relegated"
          hint="Between each division and the next."
          min={0}
          max={50}
          value={promoted}
          onChange={(value) => setRules({ promoted: value ?? 0 })}
        />
      )}
      {hasChallenges && (
        <>
          <NumberField
            label="Reach"
            hint="How many places up one may challenge."
            max={100}
            value={challengeReach}
            onChange={(value) => setRules({ challengeReach: value ?? 1 })}
          />
          <SelectField
            label="A beaten defender"
            options={LADDER_MOVES}
            value={ladderMove}
            onChange={(value) => setRules({ ladderMove: value })}
          />
        </>
      )}
      <SelectField
        label="Starting order"
        options={SEEDINGS}
        value={seeding}
        onChange={(value) => setRules({ seeding: value })}
      />
      {hasDeadlines && (
        <NumberField
          label="Days for each game"
          hint="After that it is forfeited."
          max={365}
          value={daysPerRound}
          onChange={(value) => setRules({ daysPerRound: value ?? 1 })}
        />
      )}
      <SelectField
        label="Time zone"
        hint={hasDeadlines ? 'Deadlines keep their hour there when the clocks change.' : 'For the timetable.'}
        options={zoneOptions(plan.timeZone)}
        value={plan.timeZone}
        onChange={(timeZone) => set({ timeZone })}
      />
      {!hasDeadlines && (
        <>
          <NumberField
            label="Minutes for each round"
            hint="For the timer on the projector and on phones."
            blank="No timer"
            max={1440}
            value={plan.roundMinutes}
            onChange={(roundMinutes) => set({ roundMinutes })}
          />
          <NumberField
            label="Tables in the hall"
            blank="As many as needed"
            max={MOST_ENTRANTS}
            value={plan.tables}
            onChange={(tables) => set({ tables })}
          />
        </>
      )}
      {children}
    </div>
  );
}

/** House value: a club's usual field, for the warnings until there is a real one. */
const USUAL_FIELD = 8;

export function FormatFields({
  begun,
  entrants,
  ...props
}: PlanProps & { begun: boolean; entrants: number }): ReactNode {
  const { plan, set, setRules } = props;
  const { format, tieBreaks } = plan.settings;
  const [expected, setExpected] = useState(entrants >= 2 ? entrants : USUAL_FIELD);
  const { settings } = tidied(plan);
  // A score that is still being typed in would get the whole question refused.
  const scoring = scoringSchema.safeParse(settings.scoring).data ?? null;
  const trial = useRead(SetUpWarnings, { settings: { ...settings, scoring }, entrants: expected });
  const untouched = String(tieBreaks) === String(usualTieBreaks(format));
  return (
    <>
      <Choices
        label="Format"
        hideLabel
        options={formatSchema.options.map((value) => ({
          value,
          label: FORMATS[value].name,
          hint: FORMATS[value].meaning,
          disabled: begun && value !== format,
        }))}
        value={format}
        onChange={(value) =>
          setRules({ format: value, tieBreaks: untouched ? usualTieBreaks(value) : tieBreaks })
        }
      />
      {begun && <Hint>Play has begun, so the format stays as it is.</Hint>}

      <RulesOfFormat {...props}>
        <NumberField
          label="Players expected"
          hint="Only to check these settings."
          min={2}
          max={MOST_ENTRANTS}
          value={expected}
          onChange={(value) => setExpected(value ?? USUAL_FIELD)}
        />
      </RulesOfFormat>
      <BracketFields {...props} />
      {traitsOf(format).hasWeeks && (
        <Checkbox
          label="Publish each round by itself"
          hint="At the deadline of the one before. Otherwise you publish each one."
          checked={plan.autoAdvance}
          onChange={(autoAdvance) => set({ autoAdvance })}
        />
      )}
      <Warnings warnings={trial.data?.competitionWarnings ?? []} />
    </>
  );
}

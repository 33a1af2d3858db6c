import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useMe } from '../../account/session/use-me';
import { succeed } from '../../api/client';
import { useRead } from '../../api/use-read';
import { playableIn, Scenarios } from '../../battle/setup/scenarios';
import { Checkbox, Choices, ConfirmDialog, Field, itemsOf, Loaded, Picker, TextField } from '../../ui';
import shared from '../competitions.module.css';
import { SelectField, TimeField } from '../inputs';
import { challengeInput, isForClubNight, PACES, USUAL_CHALLENGE, whyNotRated } from './challenge-plan';
import type { ChallengePlan } from './challenge-plan';
import { ChallengeChoices, SendChallenge } from './operations';
import { isQuick } from './words';

const QUICK = 'The clocks start when it is accepted, so it stays open for 15 minutes. Wait in My games.';

export interface ChallengeDialogProps {
  /** By default, the reader chooses among their clubs. */
  club?: string;
  /** By default, the reader chooses a member, or the board. */
  opponent?: { playerId: string; name: string };
  /** By default, it leads on to My games. */
  onSent?(): void;
  onClose(): void;
}

interface WhenProps {
  plan: ChallengePlan;
  onPlan(changes: Partial<ChallengePlan>): void;
}

function Pace({ plan: { pace }, onPlan }: WhenProps): ReactNode {
  return (
    <SelectField
      label="Pace"
      hint={isQuick(PACES[pace]?.clock) ? QUICK : undefined}
      options={PACES.map(({ label }, value) => ({ label, value }))}
      value={pace}
      onChange={(chosen) => onPlan({ pace: chosen })}
    />
  );
}

function Night({ plan, onPlan }: WhenProps): ReactNode {
  return (
    <div className={shared.fields}>
      <TimeField label="When" value={plan.startsAt} onChange={(startsAt) => onPlan({ startsAt })} />
      <TextField label="Place" maxLength={120} value={plan.place} onChange={(place) => onPlan({ place })} />
    </div>
  );
}

export function ChallengeDialog({ club: given, opponent, onSent, onClose }: ChallengeDialogProps): ReactNode {
  const router = useRouter();
  const clubs = useMe()?.account?.clubs ?? [];
  const [club, setClub] = useState(given ?? clubs[0]?.id ?? '');
  const [wanted, setWanted] = useState({ ...USUAL_CHALLENGE, opponent: opponent?.playerId ?? '' });
  const onPlan: WhenProps['onPlan'] = (changes) => setWanted({ ...wanted, ...changes });
  const [choices, catalogue] = [useRead(ChallengeChoices, { club }), useRead(Scenarios, {})];
  const { clubGames, clubMembers } = choices.data ?? {};

  const games = clubGames?.__typename === 'ClubGameList' ? clubGames.games : [];
  const game = games.find(({ id }) => id === wanted.game) ?? games[0];
  const scenarios = catalogue.data
    ? playableIn(catalogue.data).filter(({ ruleset }) => ruleset === game?.id)
    : [];
  const scenario = scenarios.find(({ id }) => id === wanted.scenario) ?? scenarios[0];
  const [blue, red] = scenario ? [scenario.sides.blue.name, scenario.sides.red.name] : (game?.sides ?? []);
  const members = (clubMembers?.__typename === 'MemberConnection' ? itemsOf(clubMembers) : [])
    .flatMap(({ playerId, name, mine }) => (playerId && !mine ? [{ id: playerId, name }] : []))
    .sort((a, b) => a.name.localeCompare(b.name));
  const plan = { ...wanted, game: game?.id ?? '' };
  const [isNight, notRated] = [isForClubNight(plan, scenario), whyNotRated(plan, scenario)];

  async function send(): Promise<void> {
    const input = challengeInput(plan, scenario);
    await succeed(SendChallenge, { club, input });
    onSent?.();
    if (!onSent || input.opponent || isQuick(input.clock)) router.push('/my-games');
  }
  return (
    <ConfirmDialog
      title={opponent ? `Challenge ${opponent.name}` : 'Find a game'}
      confirm={plan.opponent ? 'Send the challenge' : 'Put it on the board'}
      whyNot={!game || !catalogue.data ? 'Still loading.' : isNight && !plan.startsAt && 'Say when to meet.'}
      onConfirm={send}
      onClose={onClose}
    >
      <Loaded
        reading={
          choices.data ? { ...catalogue, data: catalogue.data && true } : { ...choices, data: undefined }
        }
        what="the games"
      >
        {() => (
          <>
            {!given && clubs.length > 1 && (
              <Picker
                label="Club"
                options={clubs}
                value={club}
                onPick={(id) => (setClub(id), onPlan({ opponent: '' }))}
              />
            )}
            {!opponent && (
              <Picker
                label="Opponent"
                none="Anybody in the club"
                options={members}
                value={plan.opponent}
                onPick={(id) => onPlan({ opponent: id })}
              />
            )}
            <Picker label="Game" options={games} value={plan.game} onPick={(id) => onPlan({ game: id })} />
            <div className={shared.fields}>
              {scenario && (
                <Picker
                  label="Scenario"
                  options={scenarios}
                  value={scenario.id}
                  onPick={(id) => onPlan({ scenario: id })}
                />
              )}
              {blue && red && (
                <Picker<ChallengePlan['side']>
                  label="Your side"
                  options={[
                    { id: 'drawn', name: 'Draw lots' },
                    { id: 'blue', name: blue },
                    { id: 'red', name: red },
                  ]}
                  value={plan.side}
                  onPick={(side) => onPlan({ side })}
                />
              )}
            </div>
            <Choices
              label="Where"
              options={[
                { value: 'online', label: 'Online', disabled: !scenario },
                { value: 'clubNight', label: 'Club night' },
              ]}
              value={isNight ? 'clubNight' : 'online'}
              onChange={(where) => onPlan({ where })}
            />
            {isNight ? <Night plan={plan} onPlan={onPlan} /> : <Pace plan={plan} onPlan={onPlan} />}
            <Checkbox
              label="Rated"
              hint={notRated ?? "If they accept, it counts in the club's ratings, and members can watch."}
              checked={plan.rated && !notRated}
              disabled={!!notRated}
              onChange={(rated) => onPlan({ rated })}
            />
            <Field label="Message">
              <textarea
                rows={2}
                maxLength={500}
                value={plan.message}
                onChange={({ target }) => onPlan({ message: target.value })}
              />
            </Field>
          </>
        )}
      </Loaded>
    </ConfirmDialog>
  );
}

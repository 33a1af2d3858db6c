import { counted } from '@sandtable/battle';
import { useState, type ReactNode } from 'react';
import { signInPath, useMe, type Me } from '../../account/session/use-me';
import { useAction } from '../../api/use-action';
import { Button, ButtonLink, Card, ConfirmButton, ErrorNotice, TextField, timeInWords } from '../../ui';
import { EnterCompetition } from '../data/changes';
import { useScope } from '../data/scope';
import { useRefreshAt } from '../data/use-refresh-at';
import { sideOptions } from '../entrants/entrant-dialogs';
import { SelectField } from '../inputs';
import organiser from '../organiser/organiser.module.css';
import { Step } from '../organiser/step';
import { ordinal } from '../words';
import { AskToJoin } from './ask-to-join';
import styles from './entry.module.css';
import { LeaveWaitingList, type Entry } from '../data/entry';

interface EntryProps {
  competition: Entry & { status: string; plan: { settings: { sideNames: readonly string[] } } };
}

function wordsFor({ entry, club, status }: EntryProps['competition'], me: Me): [title: string, text: string] {
  const { state, opensAt, closesAt, placesLeft, waitingCount, waitingPlace } = entry;
  const closing = closesAt ? ` Entry closes on ${timeInWords(closesAt)}.` : '';
  const places = placesLeft === null ? '' : ` ${counted(placesLeft, 'place')} left.`;
  const words: Record<typeof state, [string, string]> = {
    entered: ['', ''],
    open: ['Sign-up is open', `You can withdraw at any time.${places}${closing}`],
    full: [
      'Every place is taken',
      `Join the waiting list, and you are entered when your turn comes.${waitingCount > 0 ? ` You would be ${ordinal(waitingCount + 1)}.` : ''}${closing}`,
    ],
    waiting: [
      `You are ${ordinal(waitingPlace ?? 1)} on the waiting list`,
      'When a place comes free before play begins, the first in the list is entered. Look here to see if that is you.',
    ],
    notOpenYet: [
      'Sign-up is not open yet',
      opensAt ? `It opens on ${timeInWords(opensAt)}.` : 'Come back later.',
    ],
    closed: [
      'Sign-up has closed',
      `${status === 'open' && closesAt ? `It closed on ${timeInWords(closesAt)}` : 'Play has begun'}. An organiser may still enter you.`,
    ],
    byInvitation: ['By invitation only', 'An organiser chooses the players.'],
    membersOnly: [
      'For members only',
      me.account
        ? `Only members of ${club.name} can enter. Ask to join, or ask an organiser to add you.`
        : `Members of ${club.name} can sign in to enter. Anybody else can sign in and ask to join.`,
    ],
    signInFirst: ['Sign in to enter', `Anyone with an account can enter.${places}${closing}`],
  };
  return words[state];
}

function EntryForm({ competition: { entry, plan }, me }: EntryProps & { me: Me }): ReactNode {
  const { act } = useScope();
  const [name, setName] = useState(me.guest?.name ?? '');
  const [side, setSide] = useState<string | null>(null);
  const { run, busy, error } = useAction(
    async () => void (await act(EnterCompetition, { side, wait: true, name: entry.isMember ? null : name })),
  );
  const { sideNames } = plan.settings;
  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) void run();
      }}
    >
      {!entry.isMember && (
        <TextField label="Your name" autoComplete="name" pattern=".*\S.*" value={name} onChange={setName} />
      )}
      {sideNames.length > 0 && (
        <SelectField
          label="I bring an army for"
          options={sideOptions(sideNames)}
          value={side}
          onChange={setSide}
        />
      )}
      <Button type="submit" tone="primary" aria-busy={busy}>
        {entry.state === 'full' ? 'Join the waiting list' : 'Sign up'}
      </Button>
      {!me.account && (
        <p>
          Everybody can see your name. This browser keeps your entry; to have it on any device,{' '}
          <a href={signInPath(location.pathname)}>sign in</a> first.
        </p>
      )}
      <ErrorNotice error={error} />
    </form>
  );
}

/** How somebody who is not an entrant can enter, or why they cannot. */
export function EntryCard({ competition }: EntryProps): ReactNode {
  const { act } = useScope();
  const me = useMe();
  const { state, opensAt, closesAt } = competition.entry;
  useRefreshAt(state === 'notOpenYet' ? opensAt : closesAt);
  if (!me || state === 'entered' || competition.status === 'finished') return null;
  const [title, text] = wordsFor(competition, me);
  if (state === 'closed' && competition.status === 'running') {
    return <p className={styles.closed}>{`${title}. ${text}`}</p>;
  }
  return (
    <Card className={organiser.panel} aria-label="How to enter">
      <Step title={title} text={text}>
        {(state === 'open' || state === 'full') && <EntryForm competition={competition} me={me} />}
        {state === 'membersOnly' && <AskToJoin club={competition.club.id} signIn="Sign in" />}
        {state === 'signInFirst' && (
          <ButtonLink tone="primary" href={signInPath(location.pathname)}>
            Sign in
          </ButtonLink>
        )}
        {state === 'waiting' && (
          <ConfirmButton
            button={{ children: 'Leave the list' }}
            title="Leave the waiting list?"
            confirm="Leave it"
            onConfirm={() => act(LeaveWaitingList, {})}
          >
            <p>If you join it again, you start at its end.</p>
          </ConfirmButton>
        )}
      </Step>
    </Card>
  );
}

import { useState, type ReactNode } from 'react';
import { succeed } from '../../api/client';
import { graphql, type ResultOf } from '../../api/graphql';
import { mutation } from '../../api/mutation';
import { useAction } from '../../api/use-action';
import { useRead } from '../../api/use-read';
import { ActionButton, ButtonLink, Card, EmptyState, ErrorToast, Loaded, Section, Stack } from '../../ui';
import { MyRecoveryOptions } from '../session/recovery-options';
import type { Me } from '../session/use-me';
import styles from './inbox.module.css';
import { KINDS, type Kind } from './kinds';
import { startPushing, stopPushing, whyNoPush } from './push';

const MyNotificationSettings = graphql(`
  query MyNotificationSettings {
    myNotificationSettings {
      __typename
      ... on NotificationSettings {
        pushKey
        isPushedHere
        isMailed
        choices {
          kind
          inbox
          push
          email
        }
      }
      ... on Failure {
        message
      }
    }
  }
`);

const SetChoice = mutation(
  'setNotificationChoice',
  '$kind: NotificationKind!, $channel: NotificationChannel!, $on: Boolean!',
);
const SetMailed = mutation('setMailed', '$on: Boolean!');

const CHANNELS = { inbox: 'Inbox', push: 'Push', email: 'Email' };

type Channel = keyof typeof CHANNELS;
type Settings = Extract<
  ResultOf<typeof MyNotificationSettings>['myNotificationSettings'],
  { choices: unknown }
>;

function Way({ title, text, children }: { title: string; text: string; children?: ReactNode }): ReactNode {
  return (
    <Card className={styles.way}>
      <div>
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
      {children}
    </Card>
  );
}

function Push({
  guestId,
  pushKey,
  isOn,
  refresh,
}: {
  guestId: string;
  pushKey: string;
  isOn: boolean;
  refresh(): void;
}): ReactNode {
  const whyNot = whyNoPush();
  const usual = isOn ? 'On for this device.' : 'Be told on this device, even when Sandtable is closed.';
  return (
    <Way title="Push" text={whyNot ?? usual}>
      {!whyNot && (
        <ActionButton
          tone={isOn ? 'plain' : 'primary'}
          action={() => (isOn ? stopPushing() : startPushing(guestId, pushKey)).finally(refresh)}
        >
          {isOn ? 'Turn off push' : 'Turn on push'}
        </ActionButton>
      )}
    </Way>
  );
}

function Email({ isOn, refresh }: { isOn: boolean; refresh(): void }): ReactNode {
  return (
    <Loaded reading={useRead(MyRecoveryOptions, {})} what="your address">
      {({ myRecoveryOptions: { email } }) =>
        email ? (
          <Way
            title="Email"
            text={isOn ? `What stays unread for ten minutes goes to ${email}.` : 'You have unsubscribed.'}
          >
            <ActionButton action={() => succeed(SetMailed, { on: !isOn }).then(refresh)}>
              {isOn ? 'Turn off email' : 'Turn on email'}
            </ActionButton>
          </Way>
        ) : (
          <Way title="Email" text="Your account has no confirmed address.">
            <ButtonLink href="/account">Add an address</ButtonLink>
          </Way>
        )
      }
    </Loaded>
  );
}

function ChoiceTable({ choices, channels }: Pick<Settings, 'choices'> & { channels: Channel[] }): ReactNode {
  // A box changes at once, and goes back if that could not be saved.
  const [changed, setChanged] = useState<Record<string, boolean>>({});
  const save = useAction(async (kind: Kind, channel: Channel, on: boolean) => {
    const show = (value: boolean): void => setChanged((others) => ({ ...others, [kind + channel]: value }));
    show(on);
    await succeed(SetChoice, { kind, channel, on }).catch((error: unknown) => {
      show(!on);
      throw error;
    });
  });
  return (
    <Card>
      <table className={styles.choices}>
        <thead>
          <tr>
            <td />
            {channels.map((channel) => (
              <th key={channel} scope="col">
                {CHANNELS[channel]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {choices.map(({ kind, ...stored }) => (
            <tr key={kind}>
              <th scope="row">{KINDS[kind].name}</th>
              {channels.map((channel) => (
                <td key={channel}>
                  <label>
                    <input
                      type="checkbox"
                      aria-label={`${KINDS[kind].name}: ${CHANNELS[channel]}`}
                      checked={changed[kind + channel] ?? stored[channel]}
                      onChange={({ target }) => void save.run(kind, channel, target.checked)}
                    />
                  </label>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <ErrorToast error={save.error} />
    </Card>
  );
}

export function NotificationSettings({ me, guestId }: { me: Me; guestId: string }): ReactNode {
  const reading = useRead(MyNotificationSettings, {});
  const { refresh } = reading;
  return (
    <Loaded reading={reading} what="your settings">
      {({ myNotificationSettings: settings }) => {
        if (settings.__typename !== 'NotificationSettings')
          return <EmptyState title="Your settings cannot be shown" text={settings.message} />;
        const { pushKey, isPushedHere, isMailed, choices } = settings;
        const isOffered = { inbox: true, push: pushKey !== null, email: isMailed };
        return (
          <Stack gap={4}>
            {pushKey && <Push guestId={guestId} pushKey={pushKey} isOn={isPushedHere} refresh={refresh} />}
            {me.sendsEmail && me.account && <Email isOn={isMailed} refresh={refresh} />}
            {me.sendsEmail && !me.account && (
              <Way title="Email" text="Email takes an account.">
                <ButtonLink href="/sign-up">Make an account</ButtonLink>
              </Way>
            )}
            <Section
              title="What goes where"
              hint="Nothing is sent that you have read, or about a battle that you are looking at."
            >
              <ChoiceTable
                choices={choices}
                channels={(Object.keys(CHANNELS) as Channel[]).filter((each) => isOffered[each])}
              />
            </Section>
          </Stack>
        );
      }}
    </Loaded>
  );
}

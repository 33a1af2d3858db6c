import { useState, type ReactNode } from 'react';
import { change, expected } from '../../api/client';
import { graphql } from '../../api/graphql';
import { useRead } from '../../api/use-read';
import { ActionButton, Badge, DataTable, dayInWords, Field, Loaded, Notice, Section } from '../../ui';
import styles from './accounts.module.css';
import { ConfirmButton } from './confirm-button';
import { TextField } from './form-parts';

const MySessions = graphql(`
  query MySessions {
    mySessions {
      id
      label
      isToken
      isCurrent
      createdAt
    }
  }
`);

const EndSession = graphql(`
  mutation EndSession($id: ID!) {
    endSession(id: $id) {
      __typename
    }
  }
`);

const CreateAccessToken = graphql(`
  mutation CreateAccessToken($label: String!) {
    createAccessToken(label: $label) {
      __typename
      ... on AccessToken {
        token
      }
      ... on Conflict {
        message
      }
      ... on Forbidden {
        message
      }
    }
  }
`);

export function SessionsSection(): ReactNode {
  const reading = useRead(MySessions, {});
  const [label, setLabel] = useState('');
  const [token, setToken] = useState<string>();
  async function createToken(): Promise<void> {
    setToken(expected((await change(CreateAccessToken, { label })).createAccessToken, 'AccessToken').token);
    setLabel('');
    reading.refresh();
  }
  const newToken = (
    <ConfirmButton
      button={{ icon: 'plus', children: 'New token' }}
      title="New access token"
      confirm="Make the token"
      onConfirm={createToken}
    >
      <p>A program that has the token acts as you in the API.</p>
      <TextField label="What is it for?" value={label} onChange={setLabel} />
    </ConfirmButton>
  );
  return (
    <Section title="Browsers and programs" hint="Everything that can act as you." actions={newToken}>
      {token && (
        <Notice onDismiss={() => setToken(undefined)}>
          <Field label="Your new token" hint="Copy it now: it is not shown again. Send it as a bearer token.">
            <input
              className={styles.secret}
              readOnly
              size={34}
              value={token}
              onFocus={({ target }) => target.select()}
            />
          </Field>
        </Notice>
      )}
      <Loaded reading={reading} what="your sessions">
        {({ mySessions }) => (
          <DataTable
            label="Browsers and programs"
            cards
            rows={mySessions}
            keyOf={({ id }) => id}
            columns={[
              {
                header: 'Name',
                main: true,
                cell: (each) => (
                  <>
                    {each.label} {each.isToken && <Badge>Token</Badge>}
                  </>
                ),
              },
              { header: 'Since', cell: ({ createdAt }) => dayInWords(createdAt) },
              {
                header: 'End',
                actions: true,
                cell: ({ id, isCurrent, isToken }) =>
                  isCurrent ? (
                    <Badge tone="accent">This browser</Badge>
                  ) : (
                    <ActionButton
                      size="small"
                      action={() => change(EndSession, { id }).then(reading.refresh)}
                    >
                      {isToken ? 'Revoke' : 'Sign out'}
                    </ActionButton>
                  ),
              },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}

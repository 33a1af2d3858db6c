import { useState, type ReactNode } from 'react';
import { change, expected } from '../../api/client';
import { graphql } from '../../api/graphql';
import { useAction } from '../../api/use-action';
import { useRead } from '../../api/use-read';
import { Stack, TroubleNotice } from '../../ui';
import { useMe, useOrganises } from '../accounts/use-me';
import { AudienceFields, type Audience } from './audience-fields';

const BattleAudience = graphql(`
  query BattleAudience($battle: ID!) {
    battle(id: $battle) {
      __typename
      ... on Battle {
        visibility
        clubId
        createdByMe
      }
    }
  }
`);

const ShareBattle = graphql(`
  mutation ShareBattle($battle: ID!, $input: BattleSharingInput!) {
    shareBattle(battle: $battle, input: $input) {
      __typename
      ... on Failure {
        message
      }
    }
  }
`);

/** Says who may watch a battle. It and its children are shown only to those who may change that. */
export function BattleVisibility({ battle, children }: { battle: string; children: ReactNode }): ReactNode {
  const answer = useRead(BattleAudience, { battle }).data?.battle;
  const stored = answer?.__typename === 'Battle' ? answer : undefined;
  const [clubs, organises] = [useMe()?.account?.clubs ?? [], useOrganises(stored?.clubId ?? undefined)];
  const [chosen, setChosen] = useState<Audience>();
  const { run, busy, trouble } = useAction(async (input: Audience) => {
    setChosen(input);
    try {
      expected((await change(ShareBattle, { battle, input })).shareBattle, 'Battle');
    } catch (error) {
      setChosen(chosen);
      throw error;
    }
  });
  if (!stored || !(stored.createdByMe || organises)) return null;
  return (
    <Stack gap={2} aria-busy={busy}>
      {children}
      <AudienceFields
        value={chosen ?? { visibility: stored.visibility, club: stored.clubId }}
        clubs={stored.createdByMe ? clubs : []}
        onChange={(input) => busy || void run(input)}
      />
      <TroubleNotice trouble={trouble} />
    </Stack>
  );
}

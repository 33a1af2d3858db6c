import { useState, type ReactNode } from 'react';
import { change } from '../../api/client';
import { graphql } from '../../api/graphql';
import { mutation } from '../../api/mutation';
import { useAction } from '../../api/use-action';
import { useRead } from '../../api/use-read';
import { inWords, Stack, ErrorNotice } from '../../ui';
import { useMe, useOrganises } from '../../account/session/use-me';
import { saveEdit, type Saved } from '../../edit-conflicts';
import { AudienceFields, type Audience } from './audience-fields';

const BattleAudience = graphql(`
  query BattleAudience($battle: ID!) {
    battle(id: $battle) {
      __typename
      ... on Battle {
        visibility
        clubId
        createdByMe
        sharingRevision
      }
    }
  }
`);

const ShareBattle = mutation(
  'shareBattle',
  '$battle: ID!, $input: BattleSharingInput!, $expectedRevision: String!',
  '... on Battle { revision: sharingRevision }',
);

/** Says who may watch a battle. It and its children are shown only to those who may change that. */
export function BattleVisibility({ battle, children }: { battle: string; children: ReactNode }): ReactNode {
  const answer = useRead(BattleAudience, { battle }).data?.battle;
  const stored = answer?.__typename === 'Battle' ? answer : undefined;
  const [clubs, organises] = [useMe()?.account?.clubs ?? [], useOrganises(stored?.clubId ?? undefined)];
  const [saved, setSaved] = useState<Saved<Audience>>();
  const [chosen, setChosen] = useState<Audience>();
  const known =
    saved ??
    (stored && {
      value: { visibility: stored.visibility, club: stored.clubId },
      revision: stored.sharingRevision,
    });
  const { run, busy, error } = useAction(async (mine: Audience, revision: string) => {
    setChosen(mine);
    const saving = saveEdit({
      what: 'who can watch',
      // The two fields are one decision: a merge could show the battle to a club that nobody chose.
      base: undefined,
      revision,
      mine,
      words: {
        visibility: { label: 'Who can watch', show: inWords },
        club: {
          label: 'Listed in',
          show: (id) => clubs.find((each) => each.id === id)?.name ?? 'Another club',
        },
      },
      send: (input, expectedRevision) => change(ShareBattle, { battle, input, expectedRevision }),
    });
    setSaved(await saving.finally(() => setChosen(undefined)));
  });
  if (!stored || !known || !(stored.createdByMe || organises)) return null;
  return (
    <Stack gap={2} aria-busy={busy}>
      {children}
      <AudienceFields
        value={chosen ?? known.value}
        clubs={stored.createdByMe ? clubs : []}
        onChange={(input) => busy || void run(input, known.revision)}
      />
      <ErrorNotice error={error} />
    </Stack>
  );
}

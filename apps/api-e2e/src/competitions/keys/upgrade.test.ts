import { MIGRATIONS } from '@sandtable/api/testing';
import { newToken } from '@sandtable/server-platform';
import { resolveToLoopback } from '@sandtable/test-kit';
import { serverForSuite } from '@sandtable/test-kit/jest';
import { newAccount, newClub } from '@sandtable/test-kit/server';
import { outcomeOf } from '../../identity/accounts/testing/browser';
import { listTokens, newProgram, revoke } from '../../identity/tokens/testing/tokens';
import { gameOf, keyIn, mutate, TestEvent, WITH_BATTLES } from '../testing/event';

const server = serverForSuite({ resolveHost: () => resolveToLoopback('') });
const sql = (text: string, ...values: unknown[]) => server.database.manager.query(text, values);

/** The releases' own test restores a real backup. This puts back the old tables for cases which that one lacks. */
function migrateAgain(name: string, undoing: string): Promise<void> {
  const migration = MIGRATIONS.map((Migration) => new Migration()).find((each) =>
    each.name!.startsWith(name),
  )!;
  return server.database.manager.transaction(async (manager) => {
    await manager.query(undoing);
    await migration.up(manager.queryRunner!);
  });
}

test('links of 0.1.0 work while it is safe, and one that the hall gave out becomes a claim', async () => {
  const club = await newClub(server);
  const event = await TestEvent.open(server, club, 'AB', WITH_BATTLES);
  const [A, B] = (await event.read()).entrants;
  const claiming = { competition: event.id, entrant: A!.id, key: keyIn((await event.read()).hallLink!) };
  await mutate(server.client(), 'claimEntrant', claiming);
  const [game, phone] = [gameOf(await event.next(), 'A'), await server.guest()];
  await event.byLink(A!, 'takeSeat', { game: game.id }, phone);
  const viewKey = newToken();
  const [keys] = await sql(
    'SELECT hall_key AS hall, ARRAY(SELECT key FROM entrant ORDER BY position) AS entrants FROM competition',
  );
  await migrateAgain(
    'CompetitionKeys',
    `DROP TABLE keyed_seat; ALTER TABLE account DROP calendar_salt CASCADE; ALTER TABLE entrant DROP hall_claim CASCADE;
     ALTER TABLE competition DROP secret CASCADE, DROP widget_key CASCADE, DROP claims_open CASCADE,
       DROP plain_key_holders CASCADE,
       ADD view_key text DEFAULT '${viewKey}'`,
  );
  const readers = () =>
    Promise.all(
      [viewKey, keys.hall, ...keys.entrants].map((key) =>
        event.read(server.client(), key).then(
          ({ me }) => me?.name ?? 'anybody',
          () => 'refused',
        ),
      ),
    );
  expect(await readers()).toEqual(['refused', 'anybody', 'A', 'B']);
  expect(JSON.stringify(await sql('SELECT * FROM entrant'))).not.toContain(keys.entrants[0]);
  expect((await event.read()).entrants.map(({ hallClaim }) => hallClaim !== null)).toEqual([true, false]);
  expect(keyIn((await event.entrant(B!.name)).link!)).toBe(keys.entrants[1]);

  await outcomeOf(club.owner, `removeMember(club: "${club.id}", member: "${club.organiser.guestId}")`);
  expect(await readers()).toEqual(['refused', 'refused', 'A', 'refused']);
  const watch = async () => (await phone.get(`/battles/${game.battle!.id}`)).status;
  expect(await watch()).toBe(200);
  await event.do('cancelClaim', { entrant: A!.id }, club.owner);
  expect([(await readers())[2], await watch()]).toEqual(['refused', 403]);
});

test('a webhook of 0.1.0 rests on every token that could have made it, and an orphaned club token ends', async () => {
  const [club, person] = [await newClub(server), await newAccount(server)];
  const details = { name: 'Sample', url: 'https://hooks.invalid/', events: ['battleFinished'] };
  const [able, unable] = [
    await newProgram(server, person, { scopes: ['webhooks'] }),
    await newProgram(server, person),
  ];
  const gone = await newProgram(server, club.owner, { scopes: ['webhooks', 'organise'] }, club.id);
  const [own, ofToken, ofOwner] = [
    await person.post('/webhooks', details),
    await gone.post(`/clubs/${club.id}/webhooks`, details),
    await club.owner.post(`/clubs/${club.id}/webhooks`, details),
  ].map(({ body }) => `/webhooks/${body.webhook.id}`);
  await revoke(club.owner, gone.tokenId);
  await migrateAgain('WebhookTokens', 'ALTER TABLE webhook DROP token_ids');
  await revoke(person, unable.tokenId);
  const causes = async () =>
    [await person.get(own!), await club.owner.get(ofToken!), await club.owner.get(ofOwner!)].map(
      ({ body }) => body.pauseCause,
    );
  expect(await causes()).toEqual([null, 'tokenEnded', null]);
  await revoke(person, able.tokenId);
  expect(await causes()).toEqual(['tokenEnded', 'tokenEnded', null]);

  const orphan = await newProgram(server, club.owner, {}, club.id);
  await newProgram(server, club.owner, {}, club.id);
  await migrateAgain(
    'OrphanedTokens',
    `UPDATE credential SET creator_id = NULL WHERE id = '${orphan.tokenId}'`,
  );
  const tokens = await listTokens(club.owner, club.id);
  expect(tokens.filter(({ isExpired }) => isExpired)).toMatchObject([{ id: orphan.tokenId }]);
});

import {
  AccountRow,
  addPlayers,
  CredentialRow,
  GuestRow,
  insertClub,
  type PlayerRow,
} from '@sandtable/server-identity';
import { insertMember, type ClubDetails, type ClubRole } from '@sandtable/server-identity/testing';
import { digest, newToken } from '@sandtable/server-platform';
import { randomUUID } from 'node:crypto';
import type { Client } from '../clients/client';
import type { TestServer } from './test-server';

export type Person = Client & { guestId: string; username: string };
export type Member = Person & { playerId: string };

/** A signed-in account, written straight to the database. No password opens it. */
export async function newAccount(
  server: TestServer,
  name = 'Sample',
  isAdministrator = false,
): Promise<Person> {
  const [guestId, token] = [randomUUID(), newToken()];
  const username = `sample-${guestId.slice(0, 8)}`;
  await server.database.manager.transaction(async (manager) => {
    await manager.insert(GuestRow, { id: guestId, name });
    await manager.insert(AccountRow, { guestId, username, passwordHash: '', isAdministrator });
    await manager.insert(CredentialRow, { guestId, tokenHash: digest(token), kind: 'session' });
  });
  return Object.assign(server.client(token), { guestId, username });
}

export class TestClub {
  owner!: Member;
  organiser!: Member;
  member!: Member;

  constructor(
    private readonly server: TestServer,
    readonly id: string,
  ) {}

  /** A new account in this club, with its place on the roster. */
  async join(role: ClubRole = 'member', name = `Sample ${randomUUID().slice(0, 8)}`): Promise<Member> {
    const person = await newAccount(this.server, name);
    await insertMember(this.server.database.manager, { clubId: this.id, guestId: person.guestId, role });
    const [playerId] = await this.addPlayers([{ name, guestId: person.guestId }]);
    return Object.assign(person, { playerId: playerId! });
  }

  /** Puts players on the roster, and returns their ids. */
  async addPlayers(players: (string | Parameters<typeof addPlayers>[2][number])[]): Promise<string[]> {
    const details = players.map((each) => (typeof each === 'string' ? { name: each } : each));
    const rows = await this.server.database.manager.transaction((manager) =>
      addPlayers(manager, this.id, details),
    );
    return (rows as PlayerRow[]).map(({ id }) => id);
  }
}

/** A public club with an owner, an organiser and a member, each on its roster. */
export async function newClub(server: TestServer, details: Partial<ClubDetails> = {}): Promise<TestClub> {
  const { id } = await insertClub(server.database.manager, { name: 'Sample Club', ...details });
  const club = new TestClub(server, id);
  club.owner = await club.join('owner', 'Sample Owner');
  club.organiser = await club.join('organiser', 'Sample Organiser');
  club.member = await club.join('member', 'Sample Member');
  return club;
}

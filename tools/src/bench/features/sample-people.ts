import { keyedStream, type Random } from '@sandtable/battle';
import { ClubGameRow } from '@sandtable/server-competitions';
import {
  AccountRow,
  addPlayers,
  CredentialRow,
  GuestRow,
  insertClub,
  MembershipRow,
  type PlayerRow,
} from '@sandtable/server-identity';
import { digest, newToken } from '@sandtable/server-platform';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { samplePlayers } from '../../../../apps/api/src/demo/sample-club';
import { expected } from '../../../../apps/api/src/demo/sample-play';
import { SAMPLE_GAME } from '../../../../apps/api/src/demo/sample-season-plans';

const MEMBERS = 60;

export type Member = PlayerRow & { guestId: string; token: string };

/** A club whose members all have accounts. The first is its owner, and its keenest player. */
export class SamplePeople {
  readonly random: Random = keyedStream('features', 'sample');

  private constructor(
    readonly scale: number,
    readonly club: string,
    /** The club's own game. */
    readonly game: string,
    readonly members: Member[],
  ) {}

  static async add(manager: EntityManager, scale: number): Promise<SamplePeople> {
    const { id: clubId } = await insertClub(manager, { name: 'Sample Club' });
    const game = randomUUID();
    await manager.insert(ClubGameRow, { id: game, clubId, ...SAMPLE_GAME });
    const people = samplePlayers(MEMBERS * scale).map(({ name, club }) => ({
      name,
      homeClub: club,
      guestId: randomUUID(),
      token: newToken(),
    }));
    for (const [index, { guestId, name, token }] of people.entries()) {
      await manager.insert(GuestRow, { id: guestId, name });
      await manager.insert(AccountRow, { guestId, username: `sample-${index + 1}`, passwordHash: '' });
      await manager.insert(CredentialRow, { guestId, tokenHash: digest(token), kind: 'session' });
      const role = index === 0 ? 'owner' : 'member';
      await manager.insert(MembershipRow, { clubId, guestId, role, createdAt: new Date() });
    }
    const players = expected(await addPlayers(manager, clubId, people));
    const members = players.map((player, index) => ({ ...player, ...people[index] }) as Member);
    return new SamplePeople(scale, clubId, game, members);
  }

  get owner(): Member {
    return this.members[0] as Member;
  }

  /** Members drawn at random. */
  draw(count: number, withOwner: boolean): Member[] {
    const others = this.members.slice(1);
    const drawn = withOwner ? [this.owner] : [];
    while (drawn.length < count) drawn.push(...others.splice(this.random.below(others.length), 1));
    return drawn;
  }
}

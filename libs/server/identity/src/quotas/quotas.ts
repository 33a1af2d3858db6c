import { Injectable, type CallHandler } from '@nestjs/common';
import { sumOf } from '@sandtable/battle';
import { digest, isUuid, MB, reportFault, Settings, type RequestError } from '@sandtable/server-platform';
import ipaddr from 'ipaddr.js';
import { defer, lastValueFrom } from 'rxjs';
import { hasRole } from '../callers/roles';
import type { AccessRule, AccessRequest } from '../permissions/allow';
import { quotaTierOf } from './quota-tiers';
import { refusalOf, type QuotaTier, type Payer } from './refusals';
import { StorageUse } from './storage-use';

/** What an address's use is kept under. One subscriber has a whole /64 of IPv6. */
export function addressKeyOf(address: string): string {
  const parsed = ipaddr.isValid(address) ? ipaddr.process(address) : undefined;
  const network = parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed?.toString();
  return digest(network ?? address).slice(0, 16);
}

export function isOwnMachine(address: string): boolean {
  return ipaddr.isValid(address) && ipaddr.process(address).range() === 'loopback';
}

/** A short request may store about this much, as one that names a large scenario does. */
const HIDDEN_BYTES = MB;
/** So many finished requests are let wait for a measurement. */
const MOST_UNMEASURED = 200;
const REMOVING_AN_OWNER = ['deleteClub', 'eraseMe', 'eraseAccount'];

interface Change extends Pick<AccessRequest, 'caller' | 'args'>, Pick<AccessRule, 'scopes'> {
  operation: string;
}

/** What a request has been let store, and has not been measured yet. */
interface PendingBytes {
  payerId: string | null;
  addressKey?: string;
  bytes: number;
  isVisitor: boolean;
  isFinished: boolean;
}

function bytesIn(value: unknown): number {
  if (typeof value === 'string' || value instanceof Uint8Array) return value.length;
  return value && typeof value === 'object' ? sumOf(Object.values(value), bytesIn) : 0;
}

/** The ids of what an operation has answered with, such as a new club or guest. */
function idsIn(answer: unknown): (string | undefined)[] {
  const { id, guest, club } = (answer ?? {}) as { id?: string } & Partial<
    Record<'guest' | 'club', { id: string }>
  >;
  return [id, guest?.id, club?.id];
}

function uuidsIn(values: unknown[]): string[] {
  return values.filter((value): value is string => typeof value === 'string' && isUuid(value));
}

/** Holds every operation that changes something to the quotas. Orders have `BattleQuotas`. */
@Injectable()
export class Quotas {
  private readonly pending = new Set<PendingBytes>();

  constructor(
    private readonly use: StorageUse,
    private readonly settings: Settings,
  ) {}

  /** For an operation that is no query. Call the result once its permission has let the caller in. */
  around(change: Change, next: CallHandler): CallHandler {
    if (change.operation === 'giveOrder' || change.scopes.includes('read')) return next;
    return { handle: () => defer(() => this.run(change, () => lastValueFrom(next.handle()))) };
  }

  /** For what the server stores by itself, on behalf of whoever owns a thing such as a competition. */
  async onBehalfOf<Result>(thingId: string, work: () => Promise<Result>): Promise<Result> {
    const [payerId = null] = await this.use.ownersOf([thingId]);
    return this.within('storing', payerId, 0, work);
  }

  /** Runs work that stores about so many bytes for a payer, or throws the refusal. */
  async within<Result>(
    tier: QuotaTier,
    payerId: string | null,
    bytes: number,
    work: () => Promise<Result>,
    { addressKey, ...payerAs }: Partial<Payer> & { addressKey?: string } = {},
  ): Promise<Result> {
    const asked = { payerId, addressKey, bytes, isVisitor: false, isFinished: false };
    const judge = async (hiddenBytes: number): Promise<RequestError | undefined> => {
      const payer = { ...(await this.use.payer(payerId, addressKey)), ...payerAs };
      asked.isVisitor = payer.isVisitor;
      const refusal = this.refusalFor(tier, payer, asked, hiddenBytes);
      if (!refusal) this.pending.add(asked);
      return refusal;
    };
    // Far from every quota a rough figure will do. A refusal rests on a fresh one.
    if (this.pending.size > MOST_UNMEASURED) await this.catchUp();
    if (await judge(HIDDEN_BYTES)) {
      await this.catchUp();
      const refusal = await judge(0);
      if (refusal) throw refusal;
    }
    const cameFrom = asked.isVisitor ? addressKey : undefined;
    if (payerId && cameFrom) this.use.touch([payerId], cameFrom);
    try {
      const answer = await work();
      if (cameFrom) this.use.touch(uuidsIn(idsIn(answer)), cameFrom);
      return answer;
    } finally {
      if (payerId) this.use.touch([payerId]);
      asked.isFinished = true;
    }
  }

  private async run(
    { operation, scopes, caller, args }: Change,
    work: () => Promise<unknown>,
  ): Promise<unknown> {
    const personId = caller.guest?.id ?? null;
    // Found first: afterwards a deleted thing leads to nobody.
    const owners = await this.use.ownersOf(uuidsIn(Object.values(args)));
    const noted = async (): Promise<unknown> => {
      const answer = await work();
      // Signing in or up has changed who the caller is.
      this.use.touch(uuidsIn([...owners, personId, caller.guest?.id, ...idsIn(answer)]));
      // A measurement holds its owner's id, which must be gone when the answer comes. One that fails is tried again.
      if (REMOVING_AN_OWNER.includes(operation)) await this.catchUp().catch(reportFault);
      return answer;
    };
    const tier = quotaTierOf(operation);
    if (!tier) return noted();
    const isOwnAffair = tier === 'storing' && scopes.includes('play');
    const clubId = isOwnAffair ? undefined : owners.find((id) => hasRole(caller, id, 'organiser'));
    const payerId = clubId ?? (await this.clubPlayedIn(tier, owners)) ?? personId;
    return this.within(tier, payerId, bytesIn(args), noted, { addressKey: addressKeyOf(caller.address) });
  }

  /** A result in a club's competition is the club's affair, whoever reports it. */
  private async clubPlayedIn(tier: QuotaTier, owners: string[]): Promise<string | undefined> {
    for (const id of tier === 'playing' ? owners : [])
      if ((await this.use.payer(id)).kind === 'club') return id;
    return undefined;
  }

  private refusalFor(
    tier: QuotaTier,
    payer: Payer,
    asked: PendingBytes,
    hiddenBytes: number,
  ): RequestError | undefined {
    const unmeasured = [...this.pending, asked];
    const bytesOf = (some: PendingBytes[]): number => sumOf(some, ({ bytes }) => bytes + hiddenBytes);
    const [all, own] = [
      bytesOf(unmeasured),
      bytesOf(unmeasured.filter(({ payerId }) => payerId === asked.payerId)),
    ];
    const fromAddress = unmeasured.filter(
      ({ isVisitor, addressKey }) => isVisitor && addressKey === asked.addressKey,
    );
    const { bytes, visitorsBytes, freeBytes } = this.use.server;
    return refusalOf(
      tier,
      { ...payer, bytes: payer.bytes + own, addressBytes: payer.addressBytes + bytesOf(fromAddress) },
      {
        bytes: bytes + all,
        visitorsBytes: visitorsBytes + bytesOf(unmeasured.filter(({ isVisitor }) => isVisitor)),
        freeBytes: freeBytes - all,
      },
      this.settings.quotas,
    );
  }

  private async catchUp(): Promise<void> {
    const finished = [...this.pending].filter(({ isFinished }) => isFinished);
    await this.use.catchUp();
    for (const asked of finished) this.pending.delete(asked);
  }
}

import { Injectable, Module } from '@nestjs/common';
import type { EntityManager } from 'typeorm';

/**
 * `friendlyReported` asks for a club night's result to be confirmed, or ruled on if it is disputed.
 * A club night that is called off is declined.
 */
export type ChallengeEvent =
  'challengeReceived' | 'challengeAccepted' | 'challengeDeclined' | 'challengeWithdrawn' | 'friendlyReported';

/** Subscribers may store these, so they hold no names, and a field must keep its meaning. */
export interface ChallengeFacts {
  event: ChallengeEvent;
  /** For what happens to a club night's game after it was accepted, the friendly's id. */
  challengeId: string;
  /** The guest id of whoever did it. */
  by: string;
  isRematch: boolean;
  /** The new battle once there is one; before that, the battle that a rematch follows. With none, link to My games. */
  battleId: string | null;
}

/** Something that happened to a challenge or an offer of a rematch, with whom it concerns. */
export interface ChallengeNotice {
  facts: ChallengeFacts;
  /** The guest ids of those to tell. */
  people: string[];
}

/** It runs in the change's transaction, so it should only write rows, and act on them later. */
type Subscriber = (manager: EntityManager, notice: ChallengeNotice) => Promise<unknown>;

/** Where challenges publish what happened, and where whoever tells people of it subscribes. */
@Injectable()
export class ChallengeNotices {
  private readonly subscribers: Subscriber[] = [];

  subscribe(subscriber: Subscriber): void {
    this.subscribers.push(subscriber);
  }

  /** Call it in the transaction that stores the change. */
  async publish(manager: EntityManager, notice: ChallengeNotice): Promise<void> {
    for (const subscriber of this.subscribers) await subscriber(manager, notice);
  }
}

@Module({ providers: [ChallengeNotices], exports: [ChallengeNotices] })
export class ChallengeNoticesModule {}

import { Injectable } from '@nestjs/common';
import { appendStatement } from './append';

/** Where battles publish what happened, and where whoever tells people of it subscribes. */
@Injectable()
export class BattleNotices {
  private readonly subscribers: string[] = [];
  /** The statement that stores entries, with every subscriber's part. */
  statement = appendStatement([]);

  /**
   * An order is stored by one statement, so a subscriber is SQL that becomes part of it: an INSERT, with no
   * parameters, that selects from `notice`. It must neither fail nor wait for a lock, since the order would too.
   *
   * - `facts jsonb`: what happened, as `BattleFacts`.
   * - `people uuid[]`: the guest ids of those whom it concerns.
   * - `club_id uuid`: null unless all of the club's members may know.
   */
  subscribe(insert: string): void {
    this.subscribers.push(insert);
    this.statement = appendStatement(this.subscribers);
  }
}

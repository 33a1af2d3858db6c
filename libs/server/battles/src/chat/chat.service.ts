import { Injectable } from '@nestjs/common';
import type { Caller } from '@sandtable/server-identity';
import {
  Database,
  failed,
  numberedPage,
  RateLimits,
  type Connection,
  type Failure,
  type NumberedPage,
  type Resume,
} from '@sandtable/server-platform';
import { actingSeat, type Access } from '../access/access';
import { Battles } from '../reading/battles.service';
import { Feeds } from '../referee/feeds';
import { nextChatSeqSql } from '../store/battle-sql';
import type { ChatMessage, SendMessage } from './chat.shapes';

@Injectable()
export class Chat {
  constructor(
    private readonly database: Database,
    private readonly battles: Battles,
    private readonly feeds: Feeds,
    private readonly rates: RateLimits,
  ) {}

  send(
    caller: Caller,
    battleId: string,
    { text, seat: wanted }: SendMessage,
  ): Promise<ChatMessage | Failure> {
    return this.battles.read(caller, battleId, {}, async ({ record }) => {
      const seat = actingSeat(caller, record, wanted);
      if (failed(seat)) return seat;
      await this.rates.spend('messages', caller);
      const at = Date.now();
      const [{ seq }] = await this.database.manager.query<[{ seq: number }]>(
        `WITH next AS (${nextChatSeqSql('$1')})
         INSERT INTO chat_message (battle_id, seq, guest_id, seat, text, sent_at)
         SELECT $1, seq, $2, $3, $4, $5 FROM next RETURNING seq`,
        [battleId, caller.guest?.id, seat, text, new Date(at)],
      );
      this.feeds.announce('chat', battleId, seq);
      return { seq, seat, name: caller.guest?.name ?? null, text, at };
    });
  }

  async page({ caller, record }: Access, page: NumberedPage): Promise<Connection<ChatMessage> | Failure> {
    const seat = actingSeat(caller, record);
    return failed(seat)
      ? seat
      : numberedPage(page, record.chatSeq, (after, upTo) => this.between(record.id, after, upTo));
  }

  follow(caller: Caller, battleId: string, { after }: Resume): Promise<AsyncIterable<ChatMessage> | Failure> {
    return this.battles.read(caller, battleId, {}, ({ record }) => {
      const seat = actingSeat(caller, record);
      if (failed(seat)) return seat;
      return this.feeds.follow({
        feed: 'chat',
        battleId,
        after: Math.min(after ?? Infinity, record.chatSeq),
        load: (from, upTo) => this.between(battleId, from, upTo),
      });
    });
  }

  private between(battleId: string, after: number, upTo: number): Promise<ChatMessage[]> {
    return this.database.manager.query(
      `SELECT seq, seat, name, text, (extract(epoch FROM sent_at) * 1000)::float8 AS at
       FROM chat_message JOIN guest ON guest.id = guest_id
       WHERE battle_id = $1 AND seq > $2 AND seq <= $3 ORDER BY seq`,
      [battleId, after, upTo],
    );
  }
}

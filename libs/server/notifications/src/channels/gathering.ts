// Makes one message of all that a route owes.
import type { Links } from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import { isWantedSql } from '../inbox/choices';
import { INBOX_LIMITS } from '../inbox/limits';
import { readNotifications, type StoredNotification } from '../inbox/reading';
import { fact } from '../inbox/truth';
import { wordsOf } from '../inbox/words';
import type { Route } from './routes';
import { unsubscribePath, type Mail } from './mailer';

export interface PushMessage {
  title: string;
  body: string;
  path: string;
  /** A newer message with the same tag replaces it on the screen. */
  tag: string;
  /** Set when it holds one notification, which a press marks as read. */
  id?: string;
}

type Gathered = [StoredNotification, ...StoredNotification[]];

const MOST_IN_MAIL = 20;

/** A bot can wait, and whoever has given an order since knows of their turn. */
const IS_WORTH_SENDING = `(n.kind NOT IN ('yourTurn', 'battleFinished') OR
  NOT EXISTS (SELECT FROM seat WHERE battle_id = n.battle_id AND bot IS NOT NULL) AND
  NOT EXISTS (SELECT FROM entry WHERE battle_id = n.battle_id AND seq > ${fact('seq', 'int')} AND seat = n.facts->>'side'))`;

/** Oldest first. */
export async function owedOn(
  manager: EntityManager,
  channel: 'push' | 'email',
  { guestId, since, sentSeq, wantedSeq }: Route,
): Promise<Gathered | undefined> {
  const [first, ...others] = await readNotifications(
    manager,
    `guest_id = $1 AND NOT is_read AND created_at >= $2 AND seq > $3 AND seq <= $4 AND ${isWantedSql(channel)}
     AND ${IS_WORTH_SENDING} ORDER BY created_at, seq LIMIT ${INBOX_LIMITS.kept}`,
    [guestId, since, sentSeq, wantedSeq],
  );
  return first && [first, ...others];
}

function oneLine(text: string, most: number): string {
  const signs = [...text.replace(/[\s\p{Cc}]+/gu, ' ').trim()];
  return signs.length > most ? `${signs.slice(0, most - 1).join('')}…` : signs.join('');
}

function headlineOf([first, ...others]: Gathered): string {
  return oneLine(wordsOf(first).title, 120) + (others.length > 0 ? `, and ${others.length} more` : '');
}

/** At four bytes a sign, it still fits the 4 KB that a push service takes. */
export function pushMessageOf(gathered: Gathered): PushMessage {
  const [first, ...others] = gathered;
  const { text, path } = wordsOf(first);
  const title = headlineOf(gathered);
  if (others.length === 0) return { title, body: oneLine(text, 300), path, tag: first.topic, id: first.id };
  const body = others.slice(0, 3).map((each) => oneLine(wordsOf(each).title, 120));
  return { title, body: body.join('\n'), path: '/inbox', tag: 'inbox' };
}

export function mailOf(gathered: Gathered, to: string, token: string, links: Links): Mail {
  const unsubscribeUrl = links.to(unsubscribePath(token)).url;
  const parts = gathered.slice(0, MOST_IN_MAIL).map((stored) => {
    const { title, text, path } = wordsOf(stored);
    // Indented, so that an announcement cannot pass for the mail's own links.
    const lines = text.split(/[\n\r\u0085\u2028\u2029]+/).map((line) => oneLine(line, Infinity));
    return [
      oneLine(title, 300),
      ...lines.filter(Boolean).map((line) => `  ${line}`),
      links.to(path).url,
    ].join('\n');
  });
  if (gathered.length > MOST_IN_MAIL) parts.push(`The rest are in your inbox:\n${links.to('/inbox').url}`);
  const footer = `-- \nChoose what you are told: ${links.to('/inbox?tab=settings').url}\nUnsubscribe: ${unsubscribeUrl}`;
  return { to, subject: headlineOf(gathered), text: [...parts, footer].join('\n\n'), unsubscribeUrl };
}

import type { Seat } from '@sandtable/battle';
import { useEffect, useMemo, useState } from 'react';
import { follow } from '../../api/follow';
import { graphql, type ResultOf } from '../../api/graphql';
import { StoredValue } from '../../ui/stored-value';

const ChatMessages = graphql(`
  subscription ChatMessages($battle: ID!, $after: Int) {
    chatMessages(battle: $battle, after: $after) {
      __typename
      ... on ChatMessage {
        seq
        seat
        name
        text
      }
    }
  }
`);

export type Message = Extract<ResultOf<typeof ChatMessages>['chatMessages'], { __typename: 'ChatMessage' }>;

/** A battle's chat so far; nothing for null. */
export function useChat(battle: string | null): Message[] {
  const [messages, setMessages] = useState<Message[]>([]);
  useEffect(() => {
    if (battle === null) return undefined;
    const listening = new AbortController();
    let heard: Message[] = [];
    void follow({
      document: ChatMessages,
      variables: () => ({ battle, after: heard.at(-1)?.seq ?? 0 }),
      onData: ({ chatMessages: message }) => {
        if (message.__typename !== 'ChatMessage') return listening.abort();
        // After a restore, numbers that this page has seen are used again.
        setMessages((heard = [...heard.slice(0, message.seq - 1), message]));
      },
      signal: listening.signal,
    });
    return () => listening.abort();
  }, [battle]);
  return messages;
}

/** How many messages this browser has not shown, and the seat has not answered. */
export function useUnread(
  battle: string | undefined,
  messages: readonly Message[],
  { seat, isOnShow }: { seat: Seat | undefined; isOnShow: boolean },
): number {
  const stored = useMemo(() => new StoredValue<number>('chat-read', battle ?? ''), [battle]);
  const [read, setRead] = useState(() => stored.read() ?? 0);
  if (isOnShow && read < messages.length) setRead(messages.length);
  useEffect(() => {
    if (read > 0) stored.keep(read);
  }, [stored, read]);
  const answered = messages.findLastIndex((message) => message.seat === seat) + 1;
  return Math.max(0, messages.length - Math.max(read, answered));
}

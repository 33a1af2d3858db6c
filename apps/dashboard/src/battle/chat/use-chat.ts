import { useEffect, useState } from 'react';
import { follow } from '../../api/follow';
import { graphql, type ResultOf } from '../../api/graphql';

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

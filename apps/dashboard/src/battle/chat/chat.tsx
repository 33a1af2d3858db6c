import type { Seat } from '@sandtable/battle';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { succeed } from '../../api/client';
import { mutation } from '../../api/mutation';
import { useAction } from '../../api/use-action';
import { Button, ErrorNotice, useUnsent } from '../../ui';
import { seatName, type Details } from '../details';
import styles from './chat.module.css';
import type { Message } from './use-chat';

const SendMessage = mutation('sendMessage', '$battle: ID!, $input: SendMessageInput!');

export function Chat({
  details,
  seat,
  messages,
}: {
  details: Details;
  seat: Seat;
  messages: Message[];
}): ReactNode {
  const [draft, setDraft] = useUnsent(`${details.id}:${seat}:chat`, '');
  const list = useRef<HTMLDivElement>(null);
  const send = useAction(async (text: string) => {
    await succeed(SendMessage, { battle: details.id, input: { text, seat } });
    setDraft((now) => (now.startsWith(text) ? now.slice(text.length) : now));
  });
  useLayoutEffect(() => {
    list.current?.scrollTo(0, list.current.scrollHeight);
  }, [messages]);

  return (
    <>
      <div ref={list} className={styles.messages} role="log" aria-label="Messages">
        {messages.length === 0 && (
          <p className={styles.empty}>No messages yet. Spectators cannot read them.</p>
        )}
        {messages.map((message) => (
          <p key={message.seq} data-side={message.seat}>
            <strong>{message.name ?? seatName(details, message.seat)}</strong> {message.text}
          </p>
        ))}
        <ErrorNotice error={send.error} />
      </div>
      <form
        className={styles.compose}
        onSubmit={(event) => {
          event.preventDefault();
          if (draft.trim() && !send.busy) void send.run(draft);
        }}
      >
        <input
          aria-label="Message"
          placeholder="Write a message"
          maxLength={2000}
          value={draft}
          onChange={({ target }) => setDraft(target.value)}
        />
        <Button type="submit" icon="send" label="Send" disabled={!draft.trim()} />
      </form>
    </>
  );
}

import { capitalised, type Answer, type Question, type Reply } from '@sandtable/battle';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button, Hint, SideMark } from '../../../ui';
import type { StoredValue } from '../stored-value';
import { FieldInput, isDecisive, whatIsMissing } from './fields';
import styles from './question.module.css';

/** What has been entered on a card. */
export interface Draft {
  card: string;
  replies: Reply[];
}

interface QuestionCardProps {
  question: Question;
  /** Tells this asking from any other, even of the same question. */
  card: string;
  draft: StoredValue<Draft>;
  sideName: string;
  /** True while the answer is on its way. */
  busy: boolean;
  onAnswer(answer: Answer): void;
  /** The way out, for a question that has stored nothing yet. */
  children?: ReactNode;
}

function withReply(replies: Reply[], reply: Reply): Reply[] {
  return [...replies.filter(({ field }) => field !== reply.field), reply];
}

function Card({ question, card, draft, sideName, busy, onAnswer, children }: QuestionCardProps): ReactNode {
  const { seat, title, hint, story, fields } = question;
  const [replies, setReplies] = useState(() => {
    const kept = draft.read();
    return kept?.card === card ? kept.replies : [];
  });
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    // The button that led here has gone, and its focus with it. Somebody who is writing keeps theirs.
    if (document.activeElement?.matches('textarea, input[type=text]')) return;
    form.current?.focus({ preventScroll: true });
    form.current?.scrollIntoView({ block: 'nearest' });
  }, []);

  function enter(changed: Reply[]): void {
    if (busy) return;
    setReplies(changed);
    draft.keep({ card, replies: changed });
  }
  const missingFrom = (given: Reply[]): string | false | undefined =>
    fields
      .map((field) =>
        whatIsMissing(
          field,
          given.find((reply) => reply.field === field.name),
        ),
      )
      .find(Boolean);
  function send(given: Reply[]): void {
    if (!busy && !missingFrom(given) && form.current?.reportValidity()) onAnswer({ replies: given });
  }

  const hasDecisive = fields.some(isDecisive);
  const hasDice = fields.some(({ type }) => type === 'DiceField');
  return (
    <form
      ref={form}
      tabIndex={-1}
      className={styles.card}
      aria-label={title}
      aria-busy={busy}
      data-question={card}
      data-side={seat}
      onSubmit={(event) => {
        event.preventDefault();
        send(replies);
      }}
    >
      {story && (
        <ul className={styles.story} aria-label="So far">
          {story.map(({ sentence, instruction }, index) => (
            <li key={index}>
              {sentence} {instruction && <strong>{instruction}</strong>}
            </li>
          ))}
        </ul>
      )}
      <header>
        <p className={styles.who}>
          <SideMark side={seat} /> {sideName}
        </p>
        <h2>{capitalised(title)}</h2>
        {hint && <Hint>{hint}</Hint>}
      </header>
      {[...fields.filter((field) => !isDecisive(field)), ...fields.filter(isDecisive)].map((field) => (
        <FieldInput
          key={field.name}
          field={field}
          isDetail={hasDecisive}
          reply={replies.find((reply) => reply.field === field.name)}
          onReply={(value) => enter(withReply(replies, { field: field.name, ...value }))}
          onSend={(value) => send(value ? withReply(replies, { field: field.name, ...value }) : replies)}
        />
      ))}
      <footer>
        {children}
        {hasDice && (
          <Button
            size="large"
            disabled={busy}
            onClick={() => onAnswer({ replies: replies.filter(({ faces }) => !faces) })}
          >
            Roll for me
          </Button>
        )}
        {!hasDecisive && (
          <Button type="submit" tone="primary" size="large" disabled={busy} whyNot={missingFrom(replies)}>
            {hasDice ? 'Enter dice' : 'Answer'}
          </Button>
        )}
      </footer>
    </form>
  );
}

/** Any question of the referee's: what to measure, judge or roll. What is entered on it survives a reload. */
export function QuestionCard(props: QuestionCardProps): ReactNode {
  return <Card key={props.card} {...props} />;
}

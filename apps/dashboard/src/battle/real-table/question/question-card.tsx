import { capitalised, type Answer, type Reply } from '@sandtable/battle';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button, ConfirmDialog, Hint, SideMark } from '../../../ui';
import { FieldInput, isDecisive, whatIsMissing } from './fields';
import styles from './question.module.css';
import { useReplies, type Asked, type Keeping } from './use-replies';

interface QuestionCardProps extends Asked {
  keeping: Keeping;
  /** Left out where the card is part of a side's own controls. */
  sideName?: string;
  /** True while the answer is on its way. */
  busy: boolean;
  onAnswer(answer: Answer): void;
  /** The way out, for a question that has stored nothing yet. */
  children?: ReactNode;
}

function withReply(replies: Reply[], reply: Reply): Reply[] {
  return [...replies.filter(({ field }) => field !== reply.field), reply];
}

function Card({ keeping, sideName, busy, onAnswer, children, ...asked }: QuestionCardProps): ReactNode {
  const { seat, title, hint, story, fields } = asked.question;
  const [replies, keep] = useReplies(asked, keeping);
  const [isDiscarding, setDiscarding] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    // The button that led here has gone, and its focus with it. Somebody who is writing keeps theirs.
    if (document.activeElement?.matches('textarea, input[type=text]')) return;
    form.current?.focus({ preventScroll: true });
    form.current?.scrollIntoView({ block: 'nearest' });
  }, []);

  const replyTo = (name: string, given = replies): Reply | undefined =>
    given.find(({ field }) => field === name);
  const missingFrom = (given: Reply[]): string | false | undefined =>
    fields.map((field) => whatIsMissing(field, replyTo(field.name, given))).find(Boolean);
  function answer(given: Reply[]): void {
    keep(given, true);
    onAnswer({ replies: given });
  }
  function send(given: Reply[]): void {
    if (!busy && !missingFrom(given) && form.current?.reportValidity()) answer(given);
  }

  const hasDecisive = fields.some(isDecisive);
  const hasDice = fields.some(({ type }) => type === 'DiceField');
  const hasTyped = replies.some(({ faces = [], counts = [] }) => faces.length + counts.length > 0);
  // A count, or a single die, sends the card by itself.
  const needsButton = hasDice ? hasTyped && (!missingFrom(replies) || !replies[0]?.counts) : !hasDecisive;
  const Heading = sideName ? 'h2' : 'h3';
  return (
    <>
      <form
        ref={form}
        tabIndex={-1}
        className={styles.card}
        aria-label={title}
        aria-busy={busy}
        data-question={asked.card}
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
          {sideName && (
            <p className={styles.who}>
              <SideMark side={seat} /> {sideName}
            </p>
          )}
          <Heading>{capitalised(title)}</Heading>
          {hint && <Hint>{hint}</Hint>}
        </header>
        {[...fields.filter((field) => !isDecisive(field)), ...fields.filter(isDecisive)].map((field) => (
          <FieldInput
            key={field.name}
            field={field}
            isDetail={hasDecisive}
            reply={replyTo(field.name)}
            onReply={(value) => busy || keep(withReply(replies, { field: field.name, ...value }))}
            onSend={(value) => send(value ? withReply(replies, { field: field.name, ...value }) : replies)}
          />
        ))}
        <footer>
          {children}
          {hasDice && (
            <Button
              size="large"
              disabled={busy}
              onClick={() => (hasTyped ? setDiscarding(true) : answer([]))}
            >
              Roll for me
            </Button>
          )}
          {needsButton && (
            <Button type="submit" tone="primary" size="large" disabled={busy} whyNot={missingFrom(replies)}>
              {hasDice ? 'Enter dice' : 'Answer'}
            </Button>
          )}
        </footer>
      </form>
      {isDiscarding && (
        <ConfirmDialog
          title="Discard the dice that you entered?"
          confirm="Discard them and roll"
          danger
          onConfirm={async () => answer([])}
          onClose={() => setDiscarding(false)}
        >
          <p>Sandtable would roll the whole handful in their place.</p>
        </ConfirmDialog>
      )}
    </>
  );
}

/** Any question of the referee's: what to measure, judge or roll. What is entered on it survives a reload. */
export function QuestionCard(props: QuestionCardProps): ReactNode {
  return <Card key={props.card} {...props} />;
}

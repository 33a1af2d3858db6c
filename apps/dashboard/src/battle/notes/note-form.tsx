import { ANNEX_LIMITS, counted } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { useAction } from '../../api/use-action';
import { Button, Checkbox, Hint, Row, ErrorNotice } from '../../ui';
import type { ReviewProps } from '../replay/review-props';
import { ArrowTool } from './arrow-tool';
import { useNotes } from './notes-context';
import styles from './notes.module.css';
import type { Draft } from './requests';
import { useEntryInWords } from '../replay/words';

function Arrows({ draft, isOnShow }: { draft: Draft; isOnShow: boolean }): ReactNode {
  const { setDraft } = useNotes();
  const { arrows } = draft;
  const isFull = arrows.length >= ANNEX_LIMITS.arrowsPerNote;
  const count = counted(arrows.length, 'arrow');
  return (
    <div className={styles.spread}>
      {isOnShow && !isFull && (
        <ArrowTool onArrow={(arrow) => setDraft({ ...draft, arrows: [...arrows, arrow] })} />
      )}
      <Hint>
        {arrows.length === 0 && 'To draw an arrow, drag on the map, or tap its two ends.'}
        {arrows.length > 0 &&
          (isFull ? `${count}, the most that a note can have.` : `${count}. Drag on the map for another.`)}
      </Hint>
      {arrows.length > 0 && (
        <Button
          size="small"
          icon="undo"
          label="Remove the last arrow"
          onClick={() => setDraft({ ...draft, arrows: arrows.slice(0, -1) })}
        />
      )}
    </div>
  );
}

export function NoteForm({
  draft,
  replay,
  game,
  state,
  file,
  goTo,
}: ReviewProps & { draft: Draft }): ReactNode {
  const { setDraft, save } = useNotes();
  const where = useEntryInWords(replay, draft.seq);
  const saving = useAction(async () => {
    await save(draft);
    setDraft(null);
  });
  const submit = (): void => void (saving.busy || saving.run());
  const isOnShow = draft.seq === state.seq;
  return (
    <form
      className={styles.form}
      aria-label={draft.original ? 'Change the note' : 'New note'}
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <div className={styles.spread}>
        <strong>{where}</strong>
        {!isOnShow && (
          <Button size="small" onClick={() => goTo(draft.seq)}>
            Show it
          </Button>
        )}
      </div>
      <textarea
        // A phone's keyboard would cover the map that arrows are drawn on.
        autoFocus={matchMedia('(pointer: fine)').matches}
        aria-label="Comment"
        placeholder="What happened here, or what should have?"
        rows={3}
        maxLength={ANNEX_LIMITS.noteCharacters}
        value={draft.text}
        onChange={({ target }) => setDraft({ ...draft, text: target.value })}
        onKeyDown={({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && submit()}
      />
      {game.tableOf(state.game) && <Arrows draft={draft} isOnShow={isOnShow} />}
      <Checkbox
        label={file ? 'Share it' : 'Share it when the battle is over'}
        hint={file ? 'All who can open this battle or its file see it.' : 'Until then, only you see it.'}
        checked={draft.shared}
        onChange={(shared) => setDraft({ ...draft, shared })}
      />
      <ErrorNotice error={saving.error} />
      <Row end>
        <Button onClick={() => setDraft(null)}>Cancel</Button>
        <Button type="submit" tone="primary" disabled={saving.busy}>
          Save
        </Button>
      </Row>
    </form>
  );
}

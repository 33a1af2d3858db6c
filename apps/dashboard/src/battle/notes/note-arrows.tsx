import type { Arrow } from '@sandtable/battle';
import { noteSymbol } from '@sandtable/review';
import type { ReactNode } from 'react';
import { OnMap, usePixel } from '../../map';
import { Drawn } from '../../map/drawn';
import type { ReviewProps } from '../replay/review-props';
import { useNotes } from './notes-context';

export function DrawnArrow(arrow: Arrow): ReactNode {
  return (
    <g data-note-arrow pointerEvents="none">
      <Drawn mark={noteSymbol(arrow, usePixel())} />
    </g>
  );
}

/** The arrows of the moment on show, the unsaved ones among them. */
export function NoteArrows({ state }: ReviewProps): ReactNode {
  const { notes, draft } = useNotes();
  const saved = notes.data?.filter(({ id }) => id !== draft?.original?.id) ?? [];
  const arrows = [...saved, ...(draft ? [draft] : [])].flatMap((note) =>
    note.seq === state.seq ? note.arrows : [],
  );
  return (
    <OnMap>
      {arrows.map((arrow, index) => (
        <DrawnArrow key={index} {...arrow} />
      ))}
    </OnMap>
  );
}

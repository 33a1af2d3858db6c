import type { Point } from '@sandtable/battlefield';
import type { Editor } from '../../games/editor-kit/editor-context';
import { useKeyDown } from '../../ui';
import { commandsOf } from './commands';

export const TURN_BY = 15;

const TYPED_IN = 'textarea, input:not([type=checkbox], [type=radio], [type=file])';
const HAS_ITS_OWN_KEYS = 'input, select, [role=tab]';

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Runs what `actionFor` gives for a key, unless the key is being typed into a field or a dialog is open. */
export function useKeys(actionFor: (event: KeyboardEvent) => (() => void) | undefined): void {
  useKeyDown((event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    if (event.defaultPrevented || target.matches(TYPED_IN) || document.querySelector('dialog[open]')) return;
    if (!event.ctrlKey && !event.metaKey && target.matches(HAS_ITS_OWN_KEYS)) return;
    const action = actionFor(event);
    if (action) event.preventDefault();
    action?.();
  });
}

export function shortcutFor(editor: Editor, event: KeyboardEvent): (() => void) | undefined {
  const { nudge, turn, copy, nextCorner, addCorner, remove } =
    editor.tool?.type === 'draw' ? commandsOf({ ...editor, selected: undefined }) : commandsOf(editor);
  const key = event.key.toLowerCase();
  // AltGr, which some keyboards need for the brackets, arrives as Ctrl and Alt.
  if ((event.ctrlKey && !event.altKey) || event.metaKey) {
    return { z: event.shiftKey ? editor.redo : editor.undo, y: editor.redo, d: copy }[key];
  }
  const arrow = event.altKey ? undefined : ARROWS[event.key];
  const step = event.shiftKey ? 10 : 100;
  if (arrow) return nudge && (() => nudge({ x: arrow.x * step, y: arrow.y * step }));
  return {
    '[': turn && (() => turn(-TURN_BY)),
    ']': turn && (() => turn(TURN_BY)),
    c: nextCorner,
    a: addCorner,
    delete: remove,
    backspace: remove,
  }[key];
}

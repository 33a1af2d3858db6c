import { useKeyDown } from '../../ui';

export interface Shortcut {
  does: string;
  /** By `KeyboardEvent.key`, with `Shift+` before a named key. */
  keys: Record<string, () => void>;
}

function belongsToTarget({ target, key }: KeyboardEvent): boolean {
  const within = (selector: string): boolean =>
    target instanceof Element && target.closest(selector) !== null;
  if (within('input:not([type=checkbox], [type=range], [type=radio]), textarea, select, dialog')) return true;
  if (key === ' ') return within('button, summary, [type=checkbox], [type=radio]');
  return key.startsWith('Arrow') && within('[role=tablist], [type=radio]');
}

function nameOf({ key, shiftKey }: KeyboardEvent): string {
  if (key.length === 1) return key.toLowerCase();
  return shiftKey ? `Shift+${key}` : key;
}

export function useShortcuts(shortcuts: readonly Shortcut[]): void {
  useKeyDown((event) => {
    // Many keyboards need AltGr for a bracket, and Windows reports that as Control and Alt.
    const isChord = (event.altKey || event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
    if (event.defaultPrevented || isChord || belongsToTarget(event)) return;
    const action = shortcuts.map(({ keys }) => keys[nameOf(event)]).find(Boolean);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

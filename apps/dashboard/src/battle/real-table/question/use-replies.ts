import { givesDice, type Question, type Reply } from '@sandtable/battle';
import { useState } from 'react';
import type { StoredValue } from '../../../ui/stored-value';
import type { TypedDice } from '../typed-dice';

/** What has been entered on a card. */
export interface Draft {
  card: string;
  replies: Reply[];
}

/** Where a seat keeps what it has entered and not yet had stored. */
export interface Keeping {
  draft: StoredValue<Draft>;
  dice: TypedDice;
}

export interface Asked {
  question: Question;
  /** Tells this asking from any other, even of the same question. */
  card: string;
  turn: number;
}

/** A card's replies, which survive a reload. Dice survive more: see `TypedDice`. */
export function useReplies(
  { question, card, turn }: Asked,
  { draft, dice }: Keeping,
): [Reply[], (replies: Reply[], isSent?: boolean) => void] {
  const handful = question.fields.find(({ type }) => type === 'DiceField');
  const roll = handful && JSON.stringify([turn, question.title, handful.label]);
  const [replies, setReplies] = useState((): Reply[] => {
    if (roll) return [dice.read(roll) ?? []].flat();
    const kept = draft.read();
    return kept?.card === card ? kept.replies : [];
  });
  function enter(changed: Reply[], isSent = false): void {
    setReplies(changed);
    if (roll) dice.keep(roll, changed.find(givesDice), isSent);
    else draft.keep({ card, replies: changed });
  }
  return [replies, enter];
}

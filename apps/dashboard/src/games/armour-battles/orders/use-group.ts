import {
  cannotActivate,
  fullGroup,
  possibleFollowers,
  unitOf,
  type Unit,
  type View,
} from '@sandtable/armour-battles';
import { idsOf } from '@sandtable/battle';
import { useMemo } from 'react';
import { useDraft } from '../../drafts';
import { toggled } from '../parts/pickers';
import { lastGroupOf } from '../real-table/last-groups';

export interface GroupDraft {
  leader: Unit;
  /** All who could join, nearest first. */
  followers: Unit[];
  /** The leader first. */
  group: Unit[];
  /** True until the player has touched it. */
  isSuggested: boolean;
  lead(id: string): void;
  toggle(id: string): void;
  /** What a tap on a unit means: it leads, unless it is inside the ring of a leader that the player chose. */
  tap(id: string): void;
  reset(): void;
}

/** Those that can still fire are taken first. On a real table, the best guess at who is near is who was last time. */
function usualGroup(view: View, leader: Unit): Unit[] {
  const near = possibleFollowers(view, leader).filter(
    ({ id }) => view.ground || lastGroupOf(leader.id).includes(id),
  );
  return fullGroup(
    leader,
    near.toSorted((a, b) => Number(a.fired) - Number(b.fired)),
  );
}

function strongestLeader(view: View, ready: readonly string[]): string {
  const strength = (id: string): number =>
    usualGroup(view, unitOf(view, id)).reduce(
      (sum, unit) => sum + (unit.fired || unit.suppressed ? 1 : 3),
      0,
    );
  return ready.map((id) => ({ id, worth: strength(id) })).reduce((a, b) => (b.worth > a.worth ? b : a)).id;
}

/** What is chosen until the player says otherwise. */
export interface Suggestion {
  leader(view: View, ready: readonly string[]): string;
  /** The leader first. */
  group(view: View, leader: Unit): Unit[];
}

const STRONGEST: Suggestion = { leader: strongestLeader, group: usualGroup };

/** `ready` must not be empty. */
export function useGroup(view: View, ready: readonly string[], suggest = STRONGEST): GroupDraft {
  const [draft, setDraft] = useDraft<{ leader: string; others?: string[] } | undefined>(
    suggest === STRONGEST ? 'group' : 'rally group',
    undefined,
  );
  const suggested = useMemo(() => suggest.leader(view, ready), [view, ready, suggest]);
  const chosen = draft && !cannotActivate(view, unitOf(view, draft.leader)) ? draft : undefined;
  const leader = unitOf(view, chosen?.leader ?? suggested);
  const followers = possibleFollowers(view, leader);
  const others = chosen?.others ?? idsOf(suggest.group(view, leader).slice(1));
  const group = [leader, ...followers.filter(({ id }) => others.includes(id))];

  const lead = (id: string): void => setDraft({ leader: id });
  const toggle = (id: string): void => setDraft({ leader: leader.id, others: toggled(others, id) });
  function tap(id: string): void {
    if (chosen && id === leader.id) setDraft({ leader: id, others: group.length > 1 ? [] : undefined });
    else if (chosen && idsOf(followers).includes(id)) toggle(id);
    else if (ready.includes(id)) lead(id);
  }
  return {
    leader,
    followers,
    group,
    isSuggested: !chosen,
    lead,
    toggle,
    tap,
    reset: () => setDraft(undefined),
  };
}

import type { Action, Figure } from '@sandtable/phoenix-command';
import { useMemo, useState } from 'react';
import { useDraft } from '../../drafts';
import { NO_COURSE } from '../../shared';
import { draftOf, followsCourse, withIntent, withTarget, type Draft, type Intent, type Tool } from './draft';
import { actionsOf, formationOf } from './plan';
import type { Route } from './routes';
import { usualDeclaration, type Declared, type Situation } from './situation';

export interface Plan {
  situation: Situation;
  draft: Draft;
  setDraft(draft: Draft): void;
  /** The selected figure, or else the whole team; what is asked of them; and the way to change that. */
  subjects: Figure[];
  intent: Intent;
  setIntent(intent: Intent): void;
  intentOf(figure: string): Intent;
  actions: Action[];
  /** The actions as they would be if the enemy under the pointer were picked. */
  preview: Action[];
  pointAt(enemy: string | null): void;
  declared: Declared;
  declare(declared: Declared): void;
  isFresh: boolean;
  clear(): void;
}

/** A figure's own orders begin as his part in the team's. */
function partIn({ team, own }: Draft, formation: Route[], figure: string): Intent {
  const waypoints = formation.find((route) => route.figure === figure)?.path;
  return (
    own.get(figure) ?? { ...team, course: waypoints && followsCourse(team.tool) ? { waypoints } : NO_COURSE }
  );
}

/** One CP's orders while they are being drawn up. Keep the identity of `situation` between renders. */
export function usePlan(situation: Situation, firstTool: Tool): Plan {
  const [fresh] = useState(() => draftOf(firstTool));
  const [draft, setDraft] = useDraft(`${situation.purpose} ${situation.unit}`, fresh);
  const [pointed, pointAt] = useState<string | null>(null);
  const [declared, declare] = useState(() => usualDeclaration(situation.view));

  const { tool, course } = draft.team;
  const formation = useMemo(() => formationOf(situation, { tool, course }), [situation, tool, course]);
  const figure = situation.actors.find(({ id }) => id === draft.selected);
  const selected = figure?.id ?? null;
  const intent = useMemo(
    () => (selected ? partIn(draft, formation, selected) : draft.team),
    [draft, formation, selected],
  );
  const actions = useMemo(
    () => actionsOf(situation, draft, formation, declared),
    [situation, draft, formation, declared],
  );
  const preview = useMemo(() => {
    if (!pointed || pointed === intent.target || intent.tool === 'smoke') return actions;
    const aimed = withIntent(draft, selected, withTarget(intent, pointed));
    const routes =
      aimed.team.tool === tool || tool === 'move' ? formation : formationOf(situation, aimed.team);
    return actionsOf(situation, aimed, routes, declared);
  }, [situation, draft, formation, declared, pointed, selected, intent, actions, tool]);

  return {
    situation,
    setDraft,
    intent,
    actions,
    preview,
    pointAt,
    declared,
    declare,
    draft: selected === draft.selected ? draft : { ...draft, selected },
    subjects: figure ? [figure] : situation.actors,
    setIntent: (changed) => setDraft(withIntent(draft, selected, changed)),
    intentOf: (id) => partIn(draft, formation, id),
    isFresh: draft === fresh,
    clear: () => setDraft(fresh),
  };
}

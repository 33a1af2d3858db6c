import type { Odds } from '@sandtable/battle';
import {
  attackOdds,
  deedFrom,
  previewPath,
  refusalOf,
  whoWouldSee,
  whoWouldStraggle,
  type Action,
  type Figure,
  type PathPreview,
  type Prompt,
  type Sighting,
} from '@sandtable/phoenix-command';
import { afterActions, orderFor } from './plan';
import { fieldFor, type Declared, type Situation } from './situation';

/** What a plan would lead to, as far as its owner can know. */
export interface PlanPreview {
  actions: Action[];
  refusal: string | undefined;
  paths: Map<string, PathPreview>;
  sightings: Sighting[];
  stragglers: Figure[];
  odds: Odds | undefined;
}

export function previewOf(
  situation: Situation,
  prompts: Prompt[],
  actions: Action[],
  declared: Declared,
): PlanPreview {
  const { view, unit, purpose } = situation;
  const refusal = actions.length > 0 ? refusalOf(view, prompts, orderFor(situation, actions)) : undefined;
  const moves = actions.flatMap(({ figure, path, kind }) => (path?.length ? [{ figure, path, kind }] : []));
  const moved = afterActions(view, moves);
  const deeds = refusal ? [] : actions.map((action) => deedFrom(view, action));
  return {
    actions,
    refusal: refusal?.message,
    paths: new Map(
      moves.map(({ figure, path, kind }) => [
        figure,
        previewPath(view, figure, path, purpose === 'march' ? purpose : kind),
      ]),
    ),
    sightings: moves.length > 0 ? whoWouldSee(view, unit, moves) : [],
    stragglers: view.table ? whoWouldStraggle(view, unit, moves) : [],
    odds: attackOdds(moved, fieldFor(moved, declared), deeds),
  };
}

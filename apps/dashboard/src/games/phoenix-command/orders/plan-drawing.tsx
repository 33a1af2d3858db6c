import { pieceOf, poseAlong, type Point } from '@sandtable/battlefield';
import {
  commandDistance,
  figureOf,
  membersOf,
  nameOf,
  unitOf,
  type Action,
  type View,
} from '@sandtable/phoenix-command';
import type { ReactNode } from 'react';
import { Label, Line, OnMap, Ring } from '../../../map';
import { CourseHandles } from '../../shared';
import { Halos } from '../parts/parts';
import { burstOf } from '../parts/burst';
import { placeOf } from '../parts/places';
import { SightFrom } from '../sight-tool';
import { Soldier } from '../parts/soldier';
import type { PlanPreview } from './plan-preview';
import { afterActions } from './plan';
import { guideOf } from './routes';
import type { Plan } from './use-plan';
import { startOf } from './use-plan-input';
import { pathInWords } from './words';

function ActionDrawing({ view, moved, action }: { view: View; moved: View; action: Action }): ReactNode {
  const { path = [], targets = [], at, prone = false } = action;
  const { distances, weapons } = view.tables;
  const figure = figureOf(view, action.figure);
  const [from, piece] = [placeOf(view, figure.id), moved.table && pieceOf(moved.table, figure.id)];
  if (!from || !piece) return null;
  const weapon = weapons.find(({ id }) => id === action.weapon);
  const burst = burstOf(view, action.weapon);
  const marks: Point[] = at ? [at] : [...new Set(targets)].flatMap((id) => placeOf(view, id) ?? []);
  return (
    <>
      {path.length > 0 && (
        <g opacity={0.55}>
          <Line points={[from, ...path]} />
          <Soldier figure={{ ...figure, prone }} unit={unitOf(view, figure.unit)} piece={piece} ghost />
        </g>
      )}
      {marks.map((mark, index) => (
        <g key={index}>
          <Line points={[piece.pose, mark]} tone="highlight" dashed />
          {burst ? <Ring at={mark} radius={burst} tone={weapon?.smoke ? 'ink' : 'bad'} filled /> : null}
          {at && !burst && <Ring at={mark} radius={distances.underFire} tone="bad" dashed />}
        </g>
      ))}
    </>
  );
}

/** Each enemy unit that would see the move, and the place on the path where it first would. */
function Sightings({
  view,
  planPreview,
  guide,
}: {
  view: View;
  planPreview: PlanPreview;
  guide: Action;
}): ReactNode {
  const from = view.table && pieceOf(view.table, guide.figure)?.pose;
  return planPreview.sightings.map(({ unit, at }) => {
    const eye = placeOf(view, unitOf(view, unit).leader ?? membersOf(view, unit)[0]?.id);
    const seen = from && at > 0 && poseAlong(from, guide.path ?? [], at);
    return (
      <g key={unit}>
        {seen && eye && <Line points={[eye, seen]} tone="bad" dashed />}
        {eye && (
          <Label at={eye} dy={-20} tone="bad" boxed>
            {at > 0 ? 'will see you' : 'sees you'}
          </Label>
        )}
      </g>
    );
  });
}

export function PlanDrawing({ plan, planPreview }: { plan: Plan; planPreview: PlanPreview }): ReactNode {
  const { situation, draft, intent, subjects, preview } = plan;
  const { view } = situation;
  const unit = unitOf(view, situation.unit);
  const moved = afterActions(view, preview);
  const walkers = subjects.filter(({ id }) =>
    preview.some(({ figure, path }) => figure === id && path?.length),
  );
  const guide = preview.find(({ figure }) => figure === guideOf(view, walkers)?.id);
  const [start, end, leader] = [startOf(plan), placeOf(moved, guide?.figure), placeOf(moved, unit.leader)];
  const measured = guide && planPreview.paths.get(guide.figure);
  const goal = intent.course.waypoints.at(-1);
  const { base } = view.tables.distances;
  const lead = guide ?? preview.find(({ path }) => path?.length);
  // The label goes above the whole group, where it hides nobody.
  const places = [goal, ...walkers.flatMap(({ id }) => [placeOf(view, id), placeOf(moved, id)])];
  const top = Math.min(...places.flatMap((place) => place?.y ?? []));
  return (
    <>
      {draft.selected && <SightFrom view={moved} figure={draft.selected} />}
      <OnMap under>
        <g data-side={unit.side}>
          {leader && unit.echelon !== 'hero' && planPreview.paths.size > 0 && (
            <Ring at={leader} radius={commandDistance(view, unit) + base} dashed />
          )}
          <Halos view={view} figures={subjects} tone="highlight" />
        </g>
      </OnMap>
      <OnMap>
        <g data-side={unit.side}>
          {lead && <Sightings view={view} planPreview={planPreview} guide={lead} />}
          {preview.map((action) => (
            <ActionDrawing key={action.figure} view={view} moved={moved} action={action} />
          ))}
          <Halos view={moved} figures={planPreview.stragglers} tone="bad" />
          {planPreview.stragglers.map(({ id }) => {
            const at = placeOf(moved, id);
            return at && <Label key={id} at={at} dy={18} tone="bad">{`${nameOf(view, id)} straggles`}</Label>;
          })}
          {end && goal && <Line points={[end, goal]} tone="ink" dashed />}
          {start && <CourseHandles start={start} course={intent.course} />}
          {end && measured && (
            <Label at={{ x: end.x, y: top }} dy={-24} boxed>
              {pathInWords(measured)}
            </Label>
          )}
        </g>
      </OnMap>
    </>
  );
}

import { capitalised, counted, listed } from '@sandtable/battle';
import { isFire, nameOf, type Action, type PathPreview, type View } from '@sandtable/phoenix-command';
import { inchMarks } from '../../../ui';

function distanceLeft({ cost, allowance }: PathPreview): string {
  return `${inchMarks(Math.max(0, allowance - cost))} left`;
}

/** "4″ + 2″ for terrain, 0″ left". */
export function pathInWords(path: PathPreview): string {
  const toll = path.cost - path.length;
  return `${inchMarks(path.length)}${toll >= 5 ? ` + ${inchMarks(toll)} for terrain` : ''}, ${distanceLeft(path)}`;
}

function attackInWords(
  view: View,
  { kind, weapon, targets = [], bestShots, shots: count = targets.length }: Action,
): string | false {
  const arm = view.tables.weapons.find(({ id }) => id === weapon);
  const marks = listed([...new Set(targets)].map((id) => nameOf(view, id))) || 'the place';
  if (kind === 'melee') return `strikes at ${marks}`;
  if (kind === 'throw') return `throws his ${arm?.name.toLowerCase()}`;
  if (!isFire(kind)) return false;
  const shots = bestShots ? 'fires' : counted(count, kind === 'raggedFire' ? 'ragged shot' : 'shot');
  return `${arm?.blast ? arm.name : shots} at ${marks}`;
}

export function actionInWords(view: View, action: Action, path: PathPreview | undefined): string {
  const { kind, prone } = action;
  const verb = kind === 'doubleTime' ? 'runs' : 'moves';
  const isMoving = path || (!view.table && ['move', 'doubleTime', 'moveAndFire'].includes(kind));
  const parts = [
    isMoving && (path ? `${verb} ${inchMarks(path.length)}` : verb),
    prone ? 'lies down' : kind === 'move' && !isMoving && 'stands up',
    attackInWords(view, action),
  ];
  return capitalised(parts.filter(Boolean).join(', '));
}

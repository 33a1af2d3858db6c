import type { Point } from '@sandtable/battlefield';
import { samePath, without } from '../../games/editor-kit/paths';
import type { Editor } from '../../games/editor-kit/editor-context';
import { scenarioOf } from '../document/preview';
import { terrainIn } from './terrain-items';
import {
  middleOf,
  canTurn,
  fewestCorners,
  moved,
  pointsOf,
  turned,
  withCorner,
  withNewCorner,
  MOST_CORNERS,
} from '../../games/editor-kit/shapes';

const COPY_OFFSET = { x: 200, y: 200 };

/** What can be done to the selection, from a button or a key. One that is missing does not apply. */
export interface Commands {
  nudge?(by: Point): void;
  turn?(degrees: number): void;
  copy?(): void;
  nextCorner?(): void;
  addCorner?(): void;
  remove?(): void;
}

export function commandsOf(editor: Editor): Commands {
  const { game, pack, file, selected, corner } = editor;
  if (!selected) return {};
  const { path, copy } = selected;
  const shape = editor.table ? selected.shape : undefined;
  const points = shape ? pointsOf(file, shape) : [];
  const run = `${path.join()} ${corner}`;
  const nextCorner = (): void => editor.select(path, ((corner ?? -1) + 1) % points.length);

  const at = corner === undefined ? undefined : points[corner];
  if (shape?.type === 'outline' && corner !== undefined && at) {
    const isLast = shape.form === 'line' && corner === points.length - 1;
    const neighbour = points[isLast ? corner - 1 : (corner + 1) % points.length] ?? at;
    const added = isLast ? corner : corner + 1;
    const addCorner = (): void => {
      editor.edit(withNewCorner(file, shape, added, middleOf([at, neighbour])));
      editor.select(path, added);
    };
    const remove = (): void => editor.make({ file: without(file, [...shape.path, corner]), path });
    return {
      nextCorner,
      nudge: (by) => editor.edit(withCorner(file, shape, corner, { x: at.x + by.x, y: at.y + by.y }), run),
      addCorner: points.length < MOST_CORNERS ? addCorner : undefined,
      remove: points.length > fewestCorners(shape.form === 'line') ? remove : undefined,
    };
  }

  function copyBeside(): void {
    const made = copy?.(file);
    if (!made) return;
    const scenario = scenarioOf(game, made.file);
    const twin = [...terrainIn(scenario), ...game.itemsIn(scenario, pack)].find((each) =>
      samePath(each.path, made.path),
    );
    editor.make(shape && twin?.shape ? { ...made, file: moved(made.file, twin.shape, COPY_OFFSET) } : made);
  }

  return {
    nudge: shape && ((by) => editor.edit(moved(file, shape, by), run)),
    turn:
      shape && canTurn(shape)
        ? (degrees) => editor.edit(turned(file, shape, degrees), `${run} turn`)
        : undefined,
    copy: copy && copyBeside,
    nextCorner: shape?.type === 'outline' ? nextCorner : undefined,
    remove: () => {
      editor.edit(selected.remove?.(file) ?? without(file, path));
      editor.select(undefined);
      editor.setTool(undefined);
    },
  };
}

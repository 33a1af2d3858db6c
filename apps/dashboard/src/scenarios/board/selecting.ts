import type { Point } from '@sandtable/battlefield';
import type { MapDrag, MapInput, MapPointer } from '../../map';
import type { Path, ScenarioFile } from '../../games/editor-kit/paths';
import type { Editor } from '../../games/editor-kit/editor-context';
import { isUnder, handleAt, itemAt, type DragHandle } from './picking';
import {
  facingOf,
  middleOf,
  moved,
  pointsOf,
  turned,
  withCorner,
  withNewCorner,
  type Shape,
} from '../../games/editor-kit/shapes';

const TURN_STEP = 5;

function dragOf(editor: Editor, path: Path, fileFor: (to: Point) => ScenarioFile, corner?: number): MapDrag {
  return {
    move: ({ point }) => {
      editor.select(path, corner);
      editor.preview(fileFor(point));
    },
    drop: ({ point }) => editor.edit(fileFor(point)),
    cancel: () => {
      editor.select(path);
      editor.preview(null);
    },
  };
}

function handleDrag(editor: Editor, path: Path, shape: Shape, handle: DragHandle): MapDrag {
  const { file } = editor;
  if (shape.type === 'outline' && handle.type !== 'turn') {
    const reshaped = handle.type === 'corner' ? withCorner : withNewCorner;
    return dragOf(editor, path, (to) => reshaped(file, shape, handle.index, to), handle.index);
  }
  const middle = middleOf(pointsOf(file, shape));
  return dragOf(editor, path, (to) => {
    const heading = (Math.atan2(to.x - middle.x, middle.y - to.y) * 180) / Math.PI;
    return turned(file, shape, Math.round(heading / TURN_STEP) * TURN_STEP - facingOf(file, shape));
  });
}

function grab(editor: Editor, pointer: MapPointer): MapDrag | undefined {
  const { file, selected } = editor;
  const handle = selected?.shape && handleAt(file, selected.shape, pointer);
  if (selected?.shape && handle) return handleDrag(editor, selected.path, selected.shape, handle);
  const hit = itemAt(editor, pointer, 'drag');
  // Terrain moves only once it is selected. Otherwise there would be little ground left to pan by.
  const item = hit?.shape?.type === 'spots' ? hit : selected;
  const shape = item?.shape;
  if (!shape || !isUnder(file, shape, pointer)) return undefined;
  const from = pointer.point;
  return dragOf(editor, item.path, (to) => moved(file, shape, { x: to.x - from.x, y: to.y - from.y }));
}

function tap(editor: Editor, pointer: MapPointer): void {
  const { file, selected } = editor;
  const handle = selected?.shape && handleAt(file, selected.shape, pointer);
  if (!selected || !handle) return editor.select(itemAt(editor, pointer, 'tap')?.path);
  if (handle.type === 'split' && selected.shape?.type === 'outline') {
    editor.edit(withNewCorner(file, selected.shape, handle.index, handle.at));
  }
  editor.select(selected.path, handle.type === 'turn' ? undefined : handle.index);
}

/** The map's input while no tool is in hand. */
export function selecting(editor: Editor): MapInput {
  return {
    onTap: (pointer) => tap(editor, pointer),
    grab: (pointer) => grab(editor, pointer),
    onEscape: () => editor.select(editor.corner === undefined ? undefined : editor.selected?.path),
    cursor: 'default',
  };
}

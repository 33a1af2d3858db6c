import type { Side } from '@sandtable/battle';
import type { Piece, Point, Table } from '@sandtable/battlefield';
import type { ReactNode } from 'react';
import { useObstacles } from './kept-clear';
import { usePixel } from './map-context';
import { Label, Placed } from './marks';
import { placeCaptions, type Patch } from './name-placing';
import { placeNamesOf } from './terrain';
import { frameOf } from './use-zoom';

/** Beyond so many hundredths of an inch to a pixel, names would hide the map. */
export const NAMES_WITHIN = 13;
/** In pixels. */
const LETTER = { width: 6.2, height: 13 };

export interface Named {
  /** A piece's id, for a name that travels with it. */
  id: string;
  text: string;
  side: Side | null;
  /** The ground that its drawing covers. */
  covers: Patch;
}

/** The ground under a piece's base, whichever way it faces. */
export function patchOf({
  pose: { x, y, facing },
  base: { width, length },
}: Pick<Piece, 'pose' | 'base'>): Patch {
  const turn = (facing * Math.PI) / 180;
  const [sin, cos] = [Math.abs(Math.sin(turn)), Math.abs(Math.cos(turn))];
  return { x, y, across: (sin * length + cos * width) / 2, down: (cos * length + sin * width) / 2 };
}

export function patchAround({ x, y }: Point, reach: number): Patch {
  return { x, y, across: reach, down: reach };
}

interface NamesProps {
  table: Table;
  /** The most important first. */
  names: readonly Named[];
  /** What else no name may cover. */
  avoid?: readonly Patch[];
}

/** Names that keep clear of the pieces and of each other. One with no room waits for a closer zoom. */
export function Names({ table, names, avoid = [] }: NamesProps): ReactNode {
  const pixel = usePixel();
  const obstacles = useObstacles();
  if (pixel >= NAMES_WITHIN) return null;
  const sizeOf = (text: string): Pick<Patch, 'across' | 'down'> => ({
    across: ((text.length * LETTER.width + 4) * pixel) / 2,
    down: (LETTER.height * pixel) / 2,
  });
  const places = placeCaptions(
    names.map(({ covers, text }) => ({ beside: covers, ...sizeOf(text) })),
    [...names.map(({ covers }) => covers), ...avoid, ...obstacles],
    placeNamesOf(table, pixel).map(({ at, dy, name }) => ({
      x: at.x,
      y: at.y + (dy - 4) * pixel,
      ...sizeOf(name),
    })),
    frameOf(table, pixel),
  );
  return names.map(({ id, text, side, covers }, index) => {
    const place = places[index];
    return (
      place && (
        <Placed key={id} at={covers} data-side={side ?? undefined} data-name-of={id}>
          <Label at={{ x: place.x - covers.x, y: place.y - covers.y }} tone="side" fixed>
            {text}
          </Label>
        </Placed>
      )
    );
  });
}

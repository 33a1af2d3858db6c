import {
  gravesOf,
  lossesOverlay,
  tracksOf,
  trailsOverlay,
  type Eyes,
  type Mark,
  type Replay,
  type Review,
} from '@sandtable/review';
import { useMemo, useState, type ReactNode } from 'react';
import { OnMap, usePixel } from '../../map';
import { Button } from '../../ui';
import type { ReviewProps } from '../replay/review-props';
import { Drawn } from '../../map/drawn';

interface OverlayProps<Item> extends ReviewProps {
  name: string;
  find(review: Review, replay: Replay, eyes: Eyes): Item[];
  draw(items: Item[], pixel: number): Mark;
}

/** A button that draws what has happened up to the moment on the map, as far as the chosen eyes saw it. */
function Overlay<Item extends { seq: number }>(props: OverlayProps<Item>): ReactNode {
  const { name, find, draw, review, replay, eyes, state } = props;
  const [on, setOn] = useState(false);
  const pixel = usePixel();
  const all = useMemo(
    () => (on && review && replay ? find(review, replay, eyes) : []),
    [on, find, review, replay, eyes],
  );
  const count = all.findLastIndex(({ seq }) => seq <= state.seq) + 1;
  const mark = useMemo(() => draw(all.slice(0, count), pixel), [draw, all, count, pixel]);
  return (
    <>
      <Button tone="quiet" size="small" pressed={on} onClick={() => setOn(!on)}>
        {name}
      </Button>
      {on && (
        <OnMap under>
          <g role="img" aria-label={`${name} so far`} pointerEvents="none">
            <Drawn mark={mark} />
          </g>
        </OnMap>
      )}
    </>
  );
}

export function MapOverlays(props: ReviewProps): ReactNode {
  if (!props.review?.mapped) return null;
  return (
    <>
      <Overlay name="Trails" find={tracksOf} draw={trailsOverlay} {...props} />
      <Overlay name="Losses" find={gravesOf} draw={lossesOverlay} {...props} />
    </>
  );
}

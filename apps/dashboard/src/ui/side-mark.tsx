import type { Side } from '@sandtable/battle';
import type { ReactNode, SVGProps } from 'react';

type ShapeProps = { side: string; radius: number } & Pick<SVGProps<SVGElement>, 'className' | 'fill'>;

/** Blue is round and red is a diamond, everywhere, so that nothing rests on colour alone. */
export function SideShape({ side, radius, ...rest }: ShapeProps): ReactNode {
  const reach = radius * 1.22;
  if (side === 'blue') return <circle r={radius} {...rest} />;
  return <path d={`M0 ${-reach}L${reach} 0 0 ${reach} ${-reach} 0z`} {...rest} />;
}

export function SideMark({ side, size = 12 }: { side: Side; size?: number }): ReactNode {
  return (
    <svg
      viewBox="-6 -6 12 12"
      width={size}
      height={size}
      data-side={side}
      aria-hidden
      style={{ flex: 'none' }}
    >
      <SideShape side={side} radius={4.8} fill="var(--side)" />
    </svg>
  );
}

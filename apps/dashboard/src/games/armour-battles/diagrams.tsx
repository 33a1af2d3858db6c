import { SIGHT } from '@sandtable/armour-battles';
import type { Side } from '@sandtable/battle';
import { inches, isBehindFrontEdge, sees, type Piece } from '@sandtable/battlefield';
import type { ComponentType, ReactNode } from 'react';
import { Area, Label, Line, Placed, Ring, Shot } from '../../map';
import { at, Diagram, diagramTable, terrain } from '../../map/diagram';
import { HullShape } from './parts/hull';
import styles from './parts/hull.module.css';

const BASE = { shape: 'rectangle', width: 157, length: 236 } as const;

function tank(side: Side, x: number, y: number, facing = side === 'blue' ? 90 : 270): Piece & { side: Side } {
  return { id: `${x} ${y}`, side, base: BASE, pose: { ...at(x, y), facing } };
}

function Tank({ piece: { side, pose }, says }: { piece: ReturnType<typeof tank>; says?: string }): ReactNode {
  return (
    <g data-side={side}>
      <Placed at={pose}>
        <g className={styles.hull} transform={`rotate(${pose.facing})`}>
          <HullShape unit={{ side, profile: { base: BASE, turret: true } }} />
        </g>
      </Placed>
      {says && (
        <Label at={pose} dy={pose.facing % 180 === 0 ? 27 : 21}>
          {says}
        </Label>
      )}
    </g>
  );
}

function CommandGroup(): ReactNode {
  const leader = tank('blue', 9, 6);
  return (
    <Diagram>
      <Ring at={leader.pose} radius={inches(6)} tone="highlight" filled />
      <Label at={at(9, 10.9)}>6 inches</Label>
      <Tank piece={leader} says="Command unit" />
      <Tank piece={tank('blue', 6, 2.8)} />
      <Tank piece={tank('blue', 11.5, 2.5)} />
      <Tank piece={tank('blue', 15.3, 8)} says="Partly inside: joins" />
      <Tank piece={tank('blue', 20.5, 3)} says="Too far" />
    </Diagram>
  );
}

function Sight(): ReactNode {
  const table = diagramTable(
    terrain('woods', [15, 0.4], [23.5, 0.4], [23.5, 5.8], [15, 5.8]),
    terrain('hedge', [15, 6.5], [15, 11.8]),
  );
  const viewer = tank('blue', 2.5, 6);
  const targets = [tank('red', 15.3, 1.6), tank('red', 21, 3.8), tank('red', 16.7, 10), tank('red', 21, 7.4)];
  return (
    <Diagram table={table}>
      {targets.map((target) => {
        const isSeen = sees(table, viewer, target, SIGHT);
        return (
          <g key={target.id}>
            <Line points={[viewer.pose, target.pose]} tone={isSeen ? 'good' : 'ink'} dashed={!isSeen} />
            <Tank piece={target} says={isSeen ? 'Seen' : 'Not seen'} />
          </g>
        );
      })}
      <Tank piece={viewer} />
    </Diagram>
  );
}

function Flank(): ReactNode {
  const target = tank('red', 14, 6);
  const edge = 14 - BASE.length / 200;
  return (
    <Diagram>
      <Area outline={[at(edge, 0), at(24, 0), at(24, 12), at(edge, 12)]} tone="highlight" dashed />
      {[tank('blue', 3, 6), tank('blue', 11.5, 1.4), tank('blue', 20.5, 9.6, 300)].map((firer) => (
        <g key={firer.id} data-side="blue">
          <Line points={[firer.pose, target.pose]} />
          <Tank piece={firer} says={isBehindFrontEdge(firer, target) ? 'Flank' : 'Front'} />
        </g>
      ))}
      <Tank piece={target} />
    </Diagram>
  );
}

function TargetPriority(): ReactNode {
  const [first, second] = [tank('blue', 3, 3), tank('blue', 3, 8.5)];
  const [near, far] = [tank('red', 13, 3), tank('red', 21, 8.5)];
  return (
    <Diagram>
      <g data-side="blue">
        <Line points={[first.pose, near.pose]} />
        <Line points={[second.pose, far.pose]} />
      </g>
      <Tank piece={first} says="Fires first" />
      <Tank piece={second} says="Fires second" />
      <Tank piece={near} says="Nearest: the first shot" />
      <Tank piece={far} says="Now allowed" />
    </Diagram>
  );
}

function OpportunityFire(): ReactNode {
  const table = diagramTable(
    terrain('woods', [7, 0], [11, 0], [11, 4.3], [7, 4.3]),
    terrain('woods', [7, 7.7], [11, 7.7], [11, 12], [7, 12]),
  );
  const watcher = tank('red', 20, 6);
  return (
    <Diagram table={table}>
      <g data-side="blue">
        <Line points={[at(4, 1.8), at(4, 11.2)]} dashed arrow />
      </g>
      <g data-side="red">
        <Shot from={watcher.pose} to={at(4, 6)} hit />
      </g>
      <Tank piece={tank('blue', 4, 1.8, 180)} />
      <Tank piece={watcher} says="Has not fired yet" />
    </Diagram>
  );
}

export const DIAGRAMS: Record<string, ComponentType> = {
  'armour-command-group': CommandGroup,
  'armour-sight': Sight,
  'armour-flank': Flank,
  'armour-target-priority': TargetPriority,
  'armour-opportunity-fire': OpportunityFire,
};

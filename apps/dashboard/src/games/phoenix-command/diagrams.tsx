import type { Side } from '@sandtable/battle';
import { inches, type Point } from '@sandtable/battlefield';
import type { Figure } from '@sandtable/phoenix-command';
import type { ComponentType, ReactNode } from 'react';
import { Label, Line, Ring, Shot } from '../../map';
import { at, Diagram, diagramTable, terrain } from '../../map/diagram';
import { Soldier } from './parts/soldier';

const BASE = { shape: 'round', width: 80, length: 80 } as const;

interface ManProps {
  at: Point;
  side?: Side;
  says?: string;
  leads?: boolean;
  prone?: boolean;
  morale?: Figure['morale'];
}

function Man({ at, side = 'blue', says, leads, prone = false, morale = 'bold' }: ManProps): ReactNode {
  return (
    <>
      <Soldier
        figure={{ id: 'man', name: says ?? 'A figure', side, prone, morale }}
        unit={{ leader: leads ? 'man' : '', inCommand: true, hidden: false }}
        piece={{ id: 'man', side, base: BASE, pose: { ...at, facing: side === 'blue' ? 90 : 270 } }}
      />
      {says && (
        <Label at={at} dy={17}>
          {says}
        </Label>
      )}
    </>
  );
}

function CommandDistance(): ReactNode {
  return (
    <Diagram>
      <Ring at={at(9, 6)} radius={inches(6.4)} tone="highlight" filled />
      <Label at={at(9, 11)}>6 inches</Label>
      <Man at={at(9, 6)} leads says="Leader" />
      <Man at={at(6, 3)} />
      <Man at={at(12, 2.5)} />
      <Man at={at(13, 8)} />
      <Man at={at(19.5, 5)} says="Straggler" />
    </Diagram>
  );
}

function Actions(): ReactNode {
  return (
    <Diagram>
      <g data-side="blue">
        <Line points={[at(2, 2), at(14, 2)]} dashed arrow />
        <Line points={[at(2, 6), at(8, 6)]} dashed arrow />
        <Shot from={at(8, 6)} to={at(21, 7.5)} hit />
        <Shot from={at(2, 10)} to={at(21, 10)} hit />
      </g>
      <Label at={at(8, 1.2)}>Double-time: 12 inches</Label>
      <Label at={at(8, 5.1)}>Move 6 inches, and fire</Label>
      <Label at={at(10, 9.2)}>Disciplined fire: one shot more</Label>
      {[2, 6, 10].map((y) => (
        <Man key={y} at={at(2, y)} leads={y === 6} />
      ))}
      <Man at={at(21.5, 7.5)} side="red" />
      <Man at={at(21.5, 10)} side="red" />
    </Diagram>
  );
}

function Sight(): ReactNode {
  const table = diagramTable(
    terrain('woods', [15, 0.4], [23.5, 0.4], [23.5, 5.8], [15, 5.8]),
    terrain('hedge', [15, 6.5], [15, 11.8]),
  );
  const viewer = at(2.5, 6);
  const targets = [
    { place: at(16.5, 1.6), isSeen: true },
    { place: at(21, 3.8), isSeen: false },
    { place: at(16.2, 10), isSeen: true },
    { place: at(21, 7.6), isSeen: false },
  ];
  return (
    <Diagram table={table}>
      {targets.map(({ place, isSeen }) => (
        <g key={place.y}>
          <Line points={[viewer, place]} tone={isSeen ? 'good' : 'ink'} dashed={!isSeen} />
          <Man at={place} side="red" says={isSeen ? 'Seen' : 'Not seen'} />
        </g>
      ))}
      <Man at={viewer} />
    </Diagram>
  );
}

function Interrupt(): ReactNode {
  const table = diagramTable(
    terrain('building', [7, 0.4], [11, 0.4], [11, 4.3], [7, 4.3]),
    terrain('building', [7, 7.7], [11, 7.7], [11, 11.6], [7, 11.6]),
  );
  return (
    <Diagram table={table}>
      <g data-side="blue">
        <Line points={[at(4, 1), at(4, 11.2)]} dashed arrow />
      </g>
      <g data-side="red">
        <Shot from={at(20, 5.2)} to={at(4.3, 5.3)} hit />
        <Shot from={at(20, 6.8)} to={at(4.3, 6.7)} hit />
      </g>
      <Man at={at(4, 5.3)} morale="shaken" />
      <Man at={at(4, 6.7)} morale="shaken" leads says="Stopped here" />
      <Man at={at(20, 5.2)} side="red" />
      <Man at={at(20, 6.8)} side="red" leads says="Interrupts" />
    </Diagram>
  );
}

function Cover(): ReactNode {
  const firer = at(2.5, 6);
  const targets = [at(18, 1.6), at(18, 5.6), at(18, 9.6)] as const;
  return (
    <Diagram table={diagramTable(terrain('lowWall', [17, 7.6], [17, 10.1]))}>
      <g data-side="blue">
        {targets.map((target) => (
          <Line key={target.y} points={[firer, target]} />
        ))}
      </g>
      <Man at={firer} />
      <Man at={targets[0]} side="red" says="In the open" />
      <Man at={targets[1]} side="red" prone says="Prone: -2" />
      <Man at={targets[2]} side="red" says="In Cover: -3" />
    </Diagram>
  );
}

export const DIAGRAMS: Record<string, ComponentType> = {
  'phoenix-command-distance': CommandDistance,
  'phoenix-actions': Actions,
  'phoenix-sight': Sight,
  'phoenix-interrupt': Interrupt,
  'phoenix-cover': Cover,
};

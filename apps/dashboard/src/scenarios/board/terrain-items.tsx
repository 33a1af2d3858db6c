import { isArea, terrainKindSchema, type MapFile, type TerrainKind } from '@sandtable/battlefield';
import type { ReactNode } from 'react';
import { appended, valueAt, without, type Path } from '../../games/editor-kit/paths';
import { useEditor } from '../../games/editor-kit/editor-context';
import type { MappedScenario, Item, Tool } from '../../games/editor-kit/game-editor';
import { Columns } from '../../games/editor-kit/parts';
import { Setting } from '../../games/editor-kit/setting';

export const TERRAIN: Path = ['map', 'terrain'];

const KINDS: Record<TerrainKind, { name: string; dragged: 'line' | 'box' | 'oval' }> = {
  woods: { name: 'Woods', dragged: 'oval' },
  building: { name: 'Building', dragged: 'box' },
  hill: { name: 'Hill', dragged: 'oval' },
  water: { name: 'Water', dragged: 'oval' },
  broken: { name: 'Broken ground', dragged: 'oval' },
  field: { name: 'Field', dragged: 'box' },
  road: { name: 'Road', dragged: 'line' },
  hedge: { name: 'Hedge', dragged: 'line' },
  wall: { name: 'Wall', dragged: 'line' },
  lowWall: { name: 'Low wall', dragged: 'line' },
};

export function terrainTool(kind: TerrainKind): Extract<Tool, { type: 'draw' }> {
  return {
    type: 'draw',
    id: kind,
    ...KINDS[kind],
    make: (file, points) => appended(file, TERRAIN, { kind, points }),
  };
}

function TerrainDetails({ path, terrain }: { path: Path; terrain: MapFile['terrain'][number] }): ReactNode {
  const { game, pack } = useEditor();
  const materials = game.materialsOf(pack);
  const alike = terrainKindSchema.options.filter((kind) => isArea(kind) === isArea(terrain.kind));
  return (
    <Columns>
      <Setting path={[...path, 'name']} label="Name on the map" blank="None" />
      <Setting
        path={[...path, 'kind']}
        label="Kind"
        choices={alike.map((id) => ({ id, name: KINDS[id].name }))}
        then={(file) => without(file, [...path, 'level'])}
      />
      {(terrain.kind === 'hill' || Boolean(terrain.level)) && (
        <Setting
          path={[...path, 'level']}
          label="Level"
          blank="1"
          hint="For a summit, draw a higher hill on top."
        />
      )}
      {materials.length > 0 && (
        <Setting path={[...path, 'material']} label="Made of" blank="The usual" choices={materials} />
      )}
    </Columns>
  );
}

export function terrainIn({ map }: MappedScenario): Item[] {
  return (map?.terrain ?? []).map((terrain, index) => {
    const path = [...TERRAIN, index];
    const kind = KINDS[terrain.kind].name;
    return {
      path,
      name: terrain.name ?? kind,
      note: terrain.name && kind,
      shape: { type: 'outline', path: [...path, 'points'], form: isArea(terrain.kind) ? 'area' : 'line' },
      details: <TerrainDetails path={path} terrain={terrain} />,
      copy: (file) => appended(file, TERRAIN, valueAt(file, path)),
    };
  });
}

import type { Pack, Scenario, UnitFile } from '@sandtable/phoenix-command';
import type { ReactNode } from 'react';
import { Button, inWords, Row, Stack } from '../../../ui';
import { withValue, type Path } from '../../editor-kit/paths';
import { useEditor } from '../../editor-kit/editor-context';
import { Choice, Setting } from '../../editor-kit/setting';

const TRIGGERS = [
  { id: 'never', name: 'Never interrupt' },
  { id: 'within', name: 'When an enemy is within a range' },
  { id: 'killZone', name: 'When an enemy is in a kill zone' },
];
const USUAL_RANGE = 12;

export function Weapons({
  path,
  label,
  carried,
}: {
  path: Path;
  label: string;
  carried: string[];
}): ReactNode {
  const { file, pack, edit } = useEditor<Scenario, Pack>();
  const carry = (weapons: string[]): void => edit(withValue(file, path, weapons));
  return (
    <Stack gap={1}>
      <Choice
        label={label}
        blank="Add a weapon…"
        choices={pack.weapons}
        value={undefined}
        onChange={(added) => added && carry([...carried, added])}
      />
      <Row gap={1}>
        {carried.map((weapon, index) => {
          const name = pack.weapons.find(({ id }) => id === weapon)?.name ?? `${inWords(weapon)} (missing)`;
          return (
            <Button
              key={index}
              size="small"
              icon="close"
              label={`Remove ${name}`}
              onClick={() => carry(carried.toSpliced(index, 1))}
            >
              {name}
            </Button>
          );
        })}
      </Row>
    </Stack>
  );
}

export function StandingOrder({ path: unitPath, unit }: { path: Path; unit: UnitFile }): ReactNode {
  const { file, table, edit, setTool } = useEditor();
  const path = [...unitPath, 'standingOrder'];
  const when = unit.standingOrder?.when;

  function choose(trigger: string | undefined): void {
    if (trigger !== 'killZone') {
      return edit(
        withValue(
          file,
          path,
          trigger && { when: trigger, ...(trigger === 'within' && { within: USUAL_RANGE }) },
        ),
      );
    }
    setTool({
      type: 'draw',
      id: path.join(),
      name: 'Kill zone',
      dragged: 'box',
      make: (latest, killZone) => ({
        file: withValue(latest, path, { when: trigger, killZone }),
        path: [...path, 'killZone'],
      }),
    });
  }

  const choices = TRIGGERS.filter(({ id }) => table || id !== 'killZone');
  return (
    <>
      <Choice
        label="Standing order"
        blank="Ask its player"
        choices={choices}
        value={when === 'ask' ? undefined : when}
        onChange={choose}
      />
      {when === 'within' && <Setting path={[...path, 'within']} label="Range, in inches" />}
    </>
  );
}

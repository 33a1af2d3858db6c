import { nameOf } from '@sandtable/phoenix-command';
import type { ReactNode } from 'react';
import { Checkbox, Stack } from '../../../ui';
import { useControls } from '../parts/controls-context';

interface PartListProps {
  /** Units or formations. */
  parts: string[];
  chosen: string[];
  onChange(chosen: string[]): void;
}

export function PartList({ parts, chosen, onChange }: PartListProps): ReactNode {
  const { view } = useControls();
  return (
    <Stack gap={2}>
      {parts.map((part) => (
        <Checkbox
          key={part}
          label={nameOf(view, part)}
          checked={chosen.includes(part)}
          onChange={(on) => onChange(parts.filter((each) => (each === part ? on : chosen.includes(each))))}
        />
      ))}
    </Stack>
  );
}

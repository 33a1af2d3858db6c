import type { Moment } from '@sandtable/battle';
import type { State } from '../state/state';

const PHASES: Record<State['phase'], string> = {
  deployment: 'Deployment',
  strategicMovement: 'Strategic movement',
  operations: 'Operations',
  over: 'End',
};

export function moment({ turn, phase }: State): Moment {
  return { turn, label: PHASES[phase] };
}

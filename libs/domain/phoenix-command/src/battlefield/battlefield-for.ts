import type { Ask } from '@sandtable/battle';
import type { KnownState } from '../state/state';
import type { Battlefield } from './battlefield';
import { declaredBattlefield } from './declared';
import { groundOf } from './ground';
import { mappedBattlefield } from './mapped';

/** Answers as a player would who changed nothing on the card. */
const takeSuggestions: Ask = ({ fields }) => {
  const suggested = (name: string): unknown => {
    const found = fields.find((each) => each.name === name);
    return found && 'suggested' in found ? found.suggested : undefined;
  };
  return {
    yes: (name) => suggested(name) as boolean,
    choices: (name) => suggested(name) as string[],
    length: (name) => suggested(name) as number,
    dice: () => undefined,
  };
};

/** With nobody to ask, as for a preview, a real table gives each question's suggested answer. */
export function battlefieldOf(state: KnownState, ask: Ask = takeSuggestions): Battlefield {
  return state.table ? mappedBattlefield(groundOf(state, state.table)) : declaredBattlefield(state, ask);
}

import { ARMOUR_VALUES } from './armour-battles';
import { BATTLE_VALUES } from './battles';
import { CLUB_VALUES } from './clubs';
import { PHOENIX_VALUES } from './phoenix-command';

/** What each value means, by its enum's name in the API. Zod can describe an enum, but not its values. */
export type EnumGlossary = Record<string, Record<string, string>>;

export const ENUM_VALUES: EnumGlossary = {
  ...BATTLE_VALUES,
  ...CLUB_VALUES,
  ...ARMOUR_VALUES,
  ...PHOENIX_VALUES,
};

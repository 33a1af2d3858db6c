import { BATTLE_VALUES } from '@sandtable/server-battles';
import { COMPETITION_VALUES } from '@sandtable/server-competitions';
import { IDENTITY_VALUES } from '@sandtable/server-identity';
import { NOTIFICATION_VALUES } from '@sandtable/server-notifications';
import type { EnumGlossary } from '@sandtable/server-platform';
import { ARMOUR_VALUES } from './armour-battles';
import { PHOENIX_VALUES } from './phoenix-command';

export const ENUM_VALUES: EnumGlossary = {
  ...IDENTITY_VALUES,
  ...BATTLE_VALUES,
  ...COMPETITION_VALUES,
  ...NOTIFICATION_VALUES,
  ...ARMOUR_VALUES,
  ...PHOENIX_VALUES,
  HealthDatabase: {
    embedded: 'The one inside Sandtable.',
    server: 'The one at `DATABASE_URL`.',
  },
};

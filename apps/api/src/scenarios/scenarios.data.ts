import type { PersonalData } from '../accounts/personal-data';
import { SavedScenarioRow } from './saved-scenario.entity';

export const scenarioData: PersonalData = {
  name: 'savedScenarios',
  export: (manager, guestId) =>
    manager.find(SavedScenarioRow, {
      select: { id: true, savedAt: true, text: true, pack: true },
      where: { guestId },
      order: { savedAt: 'ASC' },
    }),
  handOver: (manager, { from, to }) => manager.update(SavedScenarioRow, { guestId: from }, { guestId: to }),
};

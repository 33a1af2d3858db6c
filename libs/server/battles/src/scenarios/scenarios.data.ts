import type { PersonalData } from '@sandtable/server-identity';
import { DraftRow, SavedScenarioRow } from './scenarios.entities';

export const scenarioData: PersonalData = {
  name: 'savedScenarios',
  export: (manager, guestId) =>
    manager.find(SavedScenarioRow, {
      select: { id: true, savedAt: true, text: true, pack: true },
      where: { guestId },
      order: { savedAt: 'ASC' },
    }),
  merge: (manager, { from, to }) => manager.update(SavedScenarioRow, { guestId: from }, { guestId: to }),
};

export const draftData: PersonalData = {
  name: 'scenarioDrafts',
  export: (manager, guestId) =>
    manager.find(DraftRow, {
      select: { id: true, editedAt: true, content: true },
      where: { guestId },
      order: { editedAt: 'ASC' },
    }),
  // If both have a draft of one id, the guest's gets a new one.
  merge: (manager, { from, to }) =>
    manager.query(
      `UPDATE scenario_draft SET guest_id = $2,
         id = CASE WHEN id IN (SELECT id FROM scenario_draft WHERE guest_id = $2) THEN gen_random_uuid()::text ELSE id END
       WHERE guest_id = $1`,
      [from, to],
    ),
};

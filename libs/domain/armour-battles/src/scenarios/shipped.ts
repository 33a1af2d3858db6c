import { scenarioSchema, type Scenario } from '../schemas/scenario';
import attackAndDefence from './attack-and-defence.json';
import counterAttack from './counter-attack.json';
import meetingEngagement from './meeting-engagement.json';

export const shippedScenarios: Scenario[] = [meetingEngagement, attackAndDefence, counterAttack].map((file) =>
  scenarioSchema.parse(file),
);

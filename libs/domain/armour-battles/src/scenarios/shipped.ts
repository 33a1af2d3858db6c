import attackAndDefence from './attack-and-defence.json';
import counterAttack from './counter-attack.json';
import meetingEngagement from './meeting-engagement.json';
import { scenarioSchema, type Scenario } from './scenario';

export const shippedScenarios: Scenario[] = [meetingEngagement, attackAndDefence, counterAttack].map((file) =>
  scenarioSchema.parse(file),
);

import { scenarioSchema, type Scenario } from '../schemas/scenario';
import ambush from './ambush.json';
import farmhouse from './farmhouse.json';
import platoonAction from './platoon-action.json';

export const shippedScenarios: Scenario[] = [farmhouse, ambush, platoonAction].map((file) =>
  scenarioSchema.parse(file),
);

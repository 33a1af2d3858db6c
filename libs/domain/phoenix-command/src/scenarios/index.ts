import ambush from './ambush.json';
import farmhouse from './farmhouse.json';
import platoonAction from './platoon-action.json';
import { scenarioSchema, type Scenario } from './schema';

export const scenarios: Scenario[] = [farmhouse, ambush, platoonAction].map((file) =>
  scenarioSchema.parse(file),
);

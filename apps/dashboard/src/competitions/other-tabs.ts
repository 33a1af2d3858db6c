export { ListsTab } from './lists/lists-tab';
export { AwardsTab } from './scoring/awards';
export { ScoresTab } from './scoring/scores-tab';
export { TeamsTab } from './teams/teams-tab';

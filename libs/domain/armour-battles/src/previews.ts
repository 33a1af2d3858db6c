export { fullGroup, moveAlong, moveToward, possibleFollowers } from './bot/planning';

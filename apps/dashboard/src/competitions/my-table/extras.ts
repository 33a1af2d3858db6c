export { EntryCard } from '../entry/entry-card';
export { Ballots } from '../scoring/ballots';
export { MyList } from './my-list';
export { MyMatch, MyTeam } from './my-team';

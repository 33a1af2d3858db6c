import type { Choices } from '@sandtable/game-graphql';

/** How a game's values travel in GraphQL. `npm run generate` writes one for each game, so that a page needs no schemas. */
export interface Wire {
  /** This and the next three select every field of their type. */
  state: string;
  entry: string;
  view: string;
  question: string;
  orders: Choices;
}

/** How many entries are asked for at a time. */
export const TIMELINE_PAGE = 500;

export interface GameDocuments {
  seq: string;
  state: string;
  timeline: string;
  updates: string;
  giveOrder: string;
}

const failures = (...names: string[]): string => names.map((name) => `...on ${name}{message}`).join(' ');

/** The operations that carry a game's own types. */
export function documentsOf({ state, entry, question }: Wire): GameDocuments {
  const reader = '$id:ID! $key:String $viewer:Viewer';
  const battle = (fields: string): string =>
    `battle(id:$id key:$key viewer:$viewer){__typename ...on Battle{${fields}} ${failures('NotFound', 'Forbidden')}}`;

  return {
    seq: `query Seq(${reader}){${battle('seq')}}`,
    state: `query State(${reader} $at:Int){${battle(`state(at:$at)${state}`)}}`,
    timeline: `query Timeline(${reader} $after:String $first:Int){${battle(
      `timeline(after:$after first:$first){edges{node${entry}}}`,
    )}}`,
    updates: `subscription Updates(${reader} $after:Int){
      battleUpdates(battle:$id key:$key viewer:$viewer after:$after){
        __typename ...on BattleUpdate{entry${entry} state${state}} ${failures('Conflict', 'NotFound', 'Forbidden')}
      }}`,
    giveOrder: `mutation GiveOrder($id:ID! $input:GiveOrderInput!){giveOrder(battle:$id input:$input){
      __typename ...on OrderAccepted{entry${entry} state${state}} ...on Refused{message rule}
      ...on AnswerNeeded{question${question}} ${failures('Conflict', 'NotFound', 'Forbidden')}
    }}`,
  };
}

import { questionSchema, type Ruleset } from '@sandtable/battle';
import {
  entrySelection,
  eventSelection,
  promptSelection,
  selectionOf,
  stateSelection,
  viewSelection,
} from '@sandtable/game-graphql';

export interface GameDocuments {
  seq: string;
  state: string;
  timeline: string;
  updates: string;
  giveOrder: string;
}

const failures = (...names: string[]): string => names.map((name) => `...on ${name}{message}`).join(' ');

/** The operations that carry a game's own types. A new field in its zod schemas is selected with no change here. */
export function gameDocuments(ruleset: Ruleset): GameDocuments {
  const state = stateSelection(promptSelection([ruleset]), viewSelection([ruleset]));
  const entry = entrySelection(eventSelection([ruleset]));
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
      ...on AnswerNeeded{question${selectionOf(questionSchema)}} ${failures('Conflict', 'NotFound', 'Forbidden')}
    }}`,
  };
}

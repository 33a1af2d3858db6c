import {
  commonEventSchema,
  commonPromptSchema,
  momentSchema,
  questionSchema,
  rollSchema,
  standingSchema,
  type Ruleset,
} from '@sandtable/battle';
import type { z } from 'zod';
import { idOf } from './schema-walk';
import { membersOf, selectionOf, unionSelection } from './selection';

export interface GameDocuments {
  seq: string;
  state: string;
  timeline: string;
  updates: string;
  giveOrder: string;
}

const failures = (...names: string[]): string => names.map((name) => `...on ${name}{message}`).join(' ');

/** Selects a `GameView`, for any of these games. */
export function viewSelection(rulesets: readonly Ruleset[]): string {
  return unionSelection(
    rulesets.map(({ schemas, typePrefix: prefix }) => ({
      typeName: idOf(schemas.view) ?? `${prefix}View`,
      prefix,
      schema: schemas.view as z.ZodObject,
    })),
  );
}

/** The operations that carry a game's own types. A new field in its zod schemas is selected with no change here. */
export function gameDocuments(ruleset: Ruleset): GameDocuments {
  const { schemas, typePrefix: prefix } = ruleset;
  const prompts = [...membersOf(schemas.prompt, prefix), ...membersOf(commonPromptSchema, '')];
  const events = [...membersOf(schemas.event, prefix), ...membersOf(commonEventSchema, '')];
  const standing = selectionOf(standingSchema).slice(1, -1);
  const state = `{${standing} prompts${unionSelection(prompts)} game${viewSelection([ruleset])}}`;
  const told = `{sentence instruction rule units groups moment{turn label} routine rolls${selectionOf(rollSchema)} event${unionSelection(events)}}`;
  const entry = `{seq seat at hash declared reason moment${selectionOf(momentSchema)} events${told}}`;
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

import { questionSchema, type Ruleset } from '@sandtable/battle';
import {
  entrySelection,
  eventSelection,
  orderLayouts,
  promptSelection,
  selectionOf,
  stateSelection,
  viewSelection,
} from '@sandtable/game-graphql';
import { documentsOf, type GameDocuments, type Wire } from './wire';

/** A new field in a game's zod schemas is selected with no change here. */
export function wireOf(ruleset: Ruleset): Wire {
  const view = viewSelection([ruleset]);
  return {
    state: stateSelection(promptSelection([ruleset]), view),
    entry: entrySelection(eventSelection([ruleset])),
    view,
    question: selectionOf(questionSchema),
    orders: orderLayouts(ruleset),
  };
}

/** The dashboard's own operations, for the tools that send them. */
export function gameDocuments(ruleset: Ruleset): GameDocuments {
  return documentsOf(wireOf(ruleset));
}

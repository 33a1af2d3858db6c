import type { Ruleset } from '@sandtable/battle';
import {
  entrySelection,
  eventSelection,
  promptSelection,
  stateSelection,
  viewSelection,
} from '@sandtable/game-graphql';
import { parse, print } from 'graphql';

const HEADER = `# Written by \`npm run generate\`. Each fragment selects every field of its type.
# Where two members have fields of one name and different types, the later has an alias, such as \`at__2\`.`;

function fragmentsFor(prefix: string, rulesets: readonly Ruleset[]): string {
  const spread = (name: string): string => `{...${prefix}${name}Fields}`;
  return `
    fragment ${prefix}StateFields on BattleState ${stateSelection(spread('Prompt'), spread('View'))}
    fragment ${prefix}EntryFields on TimelineEntry ${entrySelection(spread('Event'))}
    fragment ${prefix}PromptFields on Prompt ${promptSelection(rulesets)}
    fragment ${prefix}ViewFields on GameView ${viewSelection(rulesets)}
    fragment ${prefix}EventFields on Event ${eventSelection(rulesets)}`;
}

/** One set for a battle of any game, and a smaller one for each game. */
export function fragments(rulesets: readonly Ruleset[]): string {
  const sets = [fragmentsFor('', rulesets), ...rulesets.map((each) => fragmentsFor(each.typePrefix, [each]))];
  return `${HEADER}\n\n${print(parse(sets.join('\n')))}\n`;
}

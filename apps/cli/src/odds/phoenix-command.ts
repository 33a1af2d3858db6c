import { counted, readPack, type Modifier } from '@sandtable/battle';
import { phoenixCommand, shotOdds, type Pack, type ShotQuestion } from '@sandtable/phoenix-command';
import { readDocumentText } from '../commands/setup';
import { decimal, notEmpty, wholeNumber } from '../io/arguments';
import { Failure } from '../io/failure';
import { failureIn } from '../io/problems';
import type { OddsCommand } from '../registered';

async function loadPack(file: string): Promise<Pack> {
  const pack = readPack(phoenixCommand, await readDocumentText(file));
  if (!pack.ok) throw failureIn(file, pack.problems);
  return pack.value as Pack;
}

const signed = ({ name, target }: Modifier): string => `  ${target > 0 ? '+' : ''}${target} ${name}`;

export const phoenixCommandOdds: OddsCommand = {
  declare: (command) =>
    command
      .requiredOption('--weapon <id>', 'a weapon of the table pack; a wrong id lists them')
      .requiredOption('--quality <id>', "the firer's troop grade")
      .requiredOption('--range <inches>', 'the range on the table', decimal)
      .option('--shots <n>', 'how many shots (default: as many as allowed)', wholeNumber(1, 100))
      .option('--style <style>', 'disciplined (the default), moving or ragged')
      .option('--cover <cover>', 'open (the default), prone, inCover or firingOverCover')
      .option('--material <id>', 'what the cover is made of (default: it stops nothing)')
      .option('--armour <id>', "the target's body armour")
      .option('--target-quality <id>', "the target's troop grade (default: the firer's)")
      .option('--stray-fire', 'use the stray fire option')
      .option('--pack <file>', 'a table pack to use in place of the shipped one', notEmpty),

  async report(command) {
    const { pack, ...question } = command.opts<ShotQuestion & { pack?: string }>();
    const odds = shotOdds(question, pack === undefined ? undefined : await loadPack(pack));
    if (!odds.ok) {
      const flagOf = (field: unknown): string | undefined =>
        command.options.find((option) => option.attributeName() === field)?.long;
      throw new Failure(
        odds.problems.map(({ path, message }) => `${flagOf(path[0])}: ${message}`).join('\n'),
      );
    }
    const { shots, oddsOfHitting, modifiers, hit, unharmed, shaken, panicked, incapacitated } = odds.value;
    return {
      json: odds.value,
      summary: [
        `${counted(shots, 'shot')} at a Bold figure, with Odds of Hitting ${oddsOfHitting}`,
        ...modifiers.map(signed),
      ].join('\n'),
      chances: [
        ['At least one hit', hit],
        ['Still Bold', unharmed],
        ['Shaken', shaken],
        ['Panicked', panicked],
        ['Incapacitated', incapacitated],
      ],
    };
  },
};

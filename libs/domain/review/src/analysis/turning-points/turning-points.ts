import { mostOf, opponentOf, SIDES, type BySide } from '@sandtable/battle';
import { factsOfType, type Chronicle } from '../chronicle';
import { chanceOfEdge, oneIn } from '../luck/luck';
import { rounded } from '../numbers';
import type { Cast } from '../timeline/cast';
import { Variety } from '../words';
import { storyOf, type Story } from './story';
import { leadOf, LEVEL, swingsOf, type Swing } from './swings';
import type { TurningPoint } from './turning-point-shapes';

// All of these are house values, and docs/play/review.md states them. Swings are in points of the balance.
const MOST_TURNING_POINTS = 5;
const LEAST_SWING = 4;
/** A swing that is dwarfed by the battle's largest is not remembered. */
const LEAST_SHARE_OF_LARGEST = 1 / 4;
/** A swing that takes the lead counts for this much more. */
const FOR_THE_LEAD = 1.5;
/** Walking onto an objective that nobody held counts for this much. */
const FOR_EMPTY_GROUND = 0.5;
/** The chance of dice at least as good: up to the first they decided it, and up to the second they helped. */
const [DECIDED, HELPED, DECENT, POOR] = [1 / 10, 1 / 6, 1 / 3, 4 / 5];

function weightOf({ passage, swing, tookTheLead }: Swing): number {
  const taken = factsOfType(passage.facts, 'Objective');
  const isEmptyGround = taken.length > 0 && taken.every(({ wasHeld }) => !wasHeld);
  return swing * (isEmptyGround ? FOR_EMPTY_GROUND : tookTheLead ? FOR_THE_LEAD : 1);
}

/** A side with no standing left plays on to the end of the turn, but can no longer turn the battle except by a draw. */
function isTooLate({ passage: { before, after } }: Swing): boolean {
  const beaten = (standings: BySide<number>): number => SIDES.filter((side) => standings[side] === 0).length;
  return beaten(before) > 0 && beaten(after) === beaten(before);
}

const TO_THE_PLAN = {
  none: ['the dice had no part in it', 'no die was rolled'],
  poor: ['that was the plan, in spite of poor dice', 'even poor dice were enough'],
  ordinary: ['that was the plan, not the dice', 'ordinary dice were enough', 'it took no luck'],
  decent: ['that was the plan, on decent dice', 'a sound plan met decent dice'],
};

function verdictOn(chance: number | null, variety: Variety): [TurningPoint['cause'], string] {
  const plan = (dice: keyof typeof TO_THE_PLAN): ['plan', string] => [
    'plan',
    variety.pick(dice, TO_THE_PLAN[dice]),
  ];
  if (chance === null) return plan('none');
  if (chance >= POOR) return plan('poor');
  if (chance > DECENT) return plan('ordinary');
  if (chance > HELPED) return plan('decent');
  const rarity = `(rolls that good come ${oneIn(chance)})`;
  return chance > DECIDED ? ['both', `the dice helped ${rarity}`] : ['dice', `that was the dice ${rarity}`];
}

function upshotOf(
  { passage, side, tookTheLead, story }: Swing & { story: Story },
  isForGood: boolean,
  { sides }: Cast,
): string {
  const enemy = opponentOf(side);
  if (passage.after[enemy] === 0 && passage.before[enemy] > 0) return `, which finished ${sides[enemy]}`;
  if (!tookTheLead) return '';
  const lead = story.words.startsWith(`${sides[side]} took `)
    ? ', and with it the lead'
    : `, which put ${sides[side]} ahead`;
  return isForGood ? `${lead} for good` : lead;
}

function pointOf(
  told: Swing & { story: Story },
  isForGood: boolean,
  cast: Cast,
  variety: Variety,
): TurningPoint {
  const { passage, side, swing, tookTheLead, story } = told;
  const { turn } = passage.heading;
  const chance = chanceOfEdge(
    factsOfType(passage.facts, 'Rolled').filter(({ kind }) => kind !== 'command'),
    side,
  );
  const [cause, verdict] = verdictOn(chance, variety);
  return {
    seq: story.seq,
    turn,
    from: passage.from,
    side,
    swing: rounded(swing, 1),
    tookTheLead,
    cause,
    chance,
    pieces: story.pieces,
    sentence: `In turn ${turn}, ${story.words}${upshotOf(told, isForGood, cast)}${story.price}: ${verdict}.`,
  };
}

/** The largest swings of the balance, and the one after which the winner led to the end. */
export function turningPointsOf({ passages, last }: Chronicle, cast: Cast, model: string): TurningPoint[] {
  const swings = swingsOf(passages).filter((swing) => !isTooLate(swing));
  const winner = last.result?.winner;
  const lastLevel = winner
    ? swings.findLast(({ passage }) => leadOf(winner, passage.before) <= LEVEL)
    : undefined;
  const forGood = lastLevel?.tookTheLead && lastLevel.side === winner ? lastLevel.passage : undefined;

  const told = swings
    .filter(({ swing, passage }) => swing >= LEAST_SWING || passage === forGood)
    .flatMap((swing) => {
      const story = storyOf(swing.passage, swing.side, cast, model);
      return story ? [{ ...swing, story }] : [];
    });
  const least = LEAST_SHARE_OF_LARGEST * mostOf(told, ({ swing }) => swing);
  const rank = (swing: Swing): number => (swing.passage === forGood ? Number.MAX_VALUE : weightOf(swing));
  const variety = new Variety();
  return told
    .filter((swing) => rank(swing) >= least)
    .sort((a, b) => rank(b) - rank(a))
    .slice(0, MOST_TURNING_POINTS)
    .sort((a, b) => told.indexOf(a) - told.indexOf(b))
    .map((swing) => pointOf(swing, swing.passage === forGood, cast, variety));
}

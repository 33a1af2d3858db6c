import { distinct, mostOf, opponentOf, sumOf } from '@sandtable/battle';
import type { Chronicle, Passage } from '../chronicle';
import { chanceOfEdge, oneIn } from '../luck/luck';
import { rounded } from '../numbers';
import { chanceOf } from '../outlook';
import type { Cast } from '../timeline/cast';
import { Variety } from '../words';
import { storyOf, type Credit, type Story } from './story';
import { isAhead, swingsOf, takesGround, type Swing } from './swings';
import type { TurningPoint } from './turning-point-shapes';

// All of these are house values, and docs/play/review.md states them. Swings are in points of winning chance.
const MOST_TURNING_POINTS = 5;
const LEAST_SWING = 8;
/** A swing that is dwarfed by the battle's largest is not remembered. */
const LEAST_SHARE_OF_LARGEST = 1 / 4;
/** A swing that takes the lead counts for this much more. */
const FOR_THE_LEAD = 1.5;
/** The chance of dice at least as good: up to the first they decided it, and up to the second they helped. */
const [DECIDED, HELPED, DECENT, POOR] = [1 / 10, 1 / 6, 1 / 3, 4 / 5];

/** A beaten side plays on to the end of the turn, but can no longer turn the battle except by a draw. */
function isTooLate({ passage: { before, after } }: Swing): boolean {
  return before.beaten.length > 0 && after.beaten.length === before.beaten.length;
}

/** Objectives change hands as a turn ends, through all that was done in it. */
function retryOf(passage: Passage, { turns, readings }: Chronicle): number {
  const turn = takesGround(passage) ? turns.find((each) => each.turn === passage.heading.turn) : undefined;
  return Math.max(readings[0]?.seq ?? 1, Math.min(passage.from - 1, turn?.from ?? Infinity));
}

/** What blue gained in each entry. */
function gainsIn({ readings }: Chronicle): Map<number, number> {
  const gains = new Map<number, number>();
  for (const [index, { seq, chance }] of readings.entries())
    gains.set(seq, (gains.get(seq) ?? 0) + chance - (readings[index - 1]?.chance ?? chance));
  return gains;
}

function creditIn({ passage: { before, after } }: Swing, gains: Map<number, number>): Credit {
  return (facts) =>
    sumOf(distinct(facts.map(({ seq }) => seq)), (seq) => gains.get(seq) ?? 0) /
    (after.chance - before.chance);
}

const TO_THE_PLAN = {
  none: ['the dice had no part in it', 'no roll decided it'],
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
  if (passage.after.beaten.includes(enemy) && !passage.before.beaten.includes(enemy))
    return `, which finished ${sides[enemy]}`;
  if (!tookTheLead) return '';
  const lead = story.words.startsWith(`${sides[side]} took `)
    ? ', and with it the lead'
    : `, which put ${sides[side]} ahead`;
  return isForGood ? `${lead} for good` : lead;
}

function pointOf(
  told: Swing & { story: Story },
  isForGood: boolean,
  retryAt: number,
  cast: Cast,
  variety: Variety,
): TurningPoint {
  const { passage, side, swing, tookTheLead, story } = told;
  const { turn } = passage.heading;
  const chance = chanceOfEdge(story.rolls, side);
  const [cause, verdict] = verdictOn(chance, variety);
  return {
    seq: story.seq,
    turn,
    from: passage.from,
    retryAt,
    side,
    before: rounded(chanceOf(side, passage.before), 3),
    after: rounded(chanceOf(side, passage.after), 3),
    swing: rounded(swing, 1),
    tookTheLead,
    cause,
    chance,
    pieces: story.pieces,
    sentence: `In turn ${turn}, ${story.words}${upshotOf(told, isForGood, cast)}${story.price}: ${verdict}.`,
  };
}

/** The largest swings of the winning chances, and the one after which the winner led to the end. */
export function turningPointsOf(chronicle: Chronicle, cast: Cast, model: string): TurningPoint[] {
  const { passages, last } = chronicle;
  const swings = swingsOf(passages).filter((swing) => !isTooLate(swing));
  const winner = last.result?.winner;
  const lastLevel = winner ? swings.findLast(({ passage }) => !isAhead(winner, passage.before)) : undefined;
  const forGood = lastLevel?.tookTheLead && lastLevel.side === winner ? lastLevel.passage : undefined;

  const gains = gainsIn(chronicle);
  const told = swings
    .filter(({ swing, passage }) => swing >= LEAST_SWING || passage === forGood)
    .flatMap((swing) => {
      const story = storyOf(swing.passage, swing.side, cast, model, creditIn(swing, gains));
      return story ? [{ ...swing, story }] : [];
    });
  const least = LEAST_SHARE_OF_LARGEST * mostOf(told, ({ swing }) => swing);
  const rank = ({ passage, swing, tookTheLead }: Swing): number =>
    passage === forGood ? Number.MAX_VALUE : swing * (tookTheLead ? FOR_THE_LEAD : 1);
  const variety = new Variety();
  return told
    .filter((swing) => rank(swing) >= least)
    .sort((a, b) => rank(b) - rank(a))
    .slice(0, MOST_TURNING_POINTS)
    .sort((a, b) => told.indexOf(a) - told.indexOf(b))
    .map((swing) =>
      pointOf(swing, swing.passage === forGood, retryOf(swing.passage, chronicle), cast, variety),
    );
}

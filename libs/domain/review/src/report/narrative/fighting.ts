import { groupBy, opponentOf, SIDES, sumOf, type Side } from '@sandtable/battle';
import { inTurn } from '../dossier';
import { boutsIn, firersOf, type Bout } from './bouts';
import { casualtiesInWords, rangeInWords } from './casualties';
import { named, type TurnContext } from './turn-context';
import { clauses, sentence, some } from '../../analysis/words';

/** In a busier turn, only the bouts that cost a model get a sentence each. */
const MOST_BOUTS_TOLD = 4;
const HEAVY_HARM = 0.5;
const ATTACKS = { fire: 'fired on', reaction: 'fired on', artillery: 'shelled', melee: 'fought' };

/** A verb for what a bout did short of a loss. Undefined if it did nothing. */
function damageOf(context: TurnContext, { attacks, target }: Bout): string | undefined {
  const harm = sumOf(attacks, (attack) => attack.harm);
  // An effect of one word, such as "suppressed", serves as a verb.
  if (harm === 0) return attacks.find(({ effect }) => /^\p{L}+$/u.test(effect))?.effect;
  if (target === null || context.cast.isTeam(target)) return 'drew blood from';
  return harm >= HEAVY_HARM ? 'badly damaged' : 'damaged';
}

/** A bout that cost nobody. `earlier` is the one that was told just before. */
function skirmishInWords(context: TurnContext, bout: Bout, earlier: Bout | undefined): string {
  const { target, attacks, telling } = bout;
  const damage = damageOf(context, bout);
  const firers = firersOf(damage ? attacks.filter(({ effect }) => effect !== '') : attacks);
  const before = earlier ? firersOf(earlier.attacks) : [];
  const isReply = target !== null && before.includes(target) && firers.includes(earlier?.target ?? '');
  const again =
    earlier?.side === bout.side && firers.every((id) => before.includes(id))
      ? context.variety.pick('again', [' also', ' then'])
      : '';
  // The sentence before began with this same unit.
  const isSameSubject = again && before.length === 1 && earlier?.losses.length === 0;
  const subject = isSameSubject && context.cast.isTeam(before[0] ?? '') ? 'the team' : named(context, firers);
  const [who, whom] = [subject + again, target ? context.cast.name(target) : 'the enemy'];
  if (damage) return `${who} ${damage} ${whom}${isReply ? ' in return' : rangeInWords(telling)}`;

  const hasHit = attacks.some(({ hits }) => hits > 0);
  const result = hasHit
    ? context.variety.pick('harmless', [', but did no harm', ' to no effect'])
    : context.variety.pick('miss', [' and missed', ' without a hit']);
  if (isReply) return `${who} fired back${result}`;
  return `${who} ${target ? `${ATTACKS[telling.manner]} ${whom}${rangeInWords(telling)}` : 'tried area fire'}${result}`;
}

/** One side's bouts that cost the enemy nothing, in one sentence. */
function theRestOf(context: TurnContext, side: Side, bouts: readonly Bout[], hadKills: boolean): string[] {
  const [force, enemy] = [context.cast.sides[side], context.cast.sides[opponentOf(side)]];
  const parts = [...groupBy(bouts, (bout) => damageOf(context, bout))].flatMap(([verb, own]) => {
    const targets = own.flatMap(({ target }) => target ?? []);
    return verb ? [`${verb} ${targets.length > 0 ? named(context, targets) : enemy}`] : [];
  });
  if (parts.length > 0) {
    const subjects = hadKills ? [`${force} also`, `other fire from ${force}`] : [`fire from ${force}`, force];
    return [`${context.variety.pick(`rest ${hadKills}`, subjects)} ${clauses(parts)}`];
  }
  const count = sumOf(bouts, ({ attacks }) => attacks.length);
  return count > 0 && !hadKills ? [`${some(count, 'attack')} by ${force} came to nothing`] : [];
}

/** Losses that no bout explains: those who fled, or fell to their own side or to a stray blast. */
function otherLosses(context: TurnContext, bouts: readonly Bout[]): string[] {
  const { cast } = context;
  const told = new Set(bouts.flatMap(({ losses }) => losses));
  const others = inTurn(context.review.losses, context.span).filter((loss) => !told.has(loss));
  return Array.from(groupBy(others, ({ unit, cause, by }) => `${unit} ${cause} ${by}`).values(), (losses) => {
    const { cause, piece, unit, side, byUnit } = losses[0];
    const team = cast.standsAlone(piece, unit) ? '' : ` of ${cast.name(unit)}`;
    const culprit = byUnit && (cast.side(byUnit) === side ? ' by friendly fire' : ` by ${cast.name(byUnit)}`);
    return `${named(
      context,
      losses.map((loss) => loss.piece),
    )}${team} ${losses.length === 1 ? 'was' : 'were'} ${cause}${culprit ?? ''}`;
  });
}

/** The turn's fighting in order of time, with the lesser exchanges of a busy turn summed up at the end. */
export function storyOfFighting(context: TurnContext): string[] {
  const bouts = boutsIn(context);
  const told = bouts.length <= MOST_BOUTS_TOLD ? bouts : bouts.filter(({ losses }) => losses.length > 0);
  const stories = told.map((bout, index) => {
    const [loss, earlier] = [bout.losses[0], told[index - 1]];
    return loss ? casualtiesInWords(context, bout, loss, earlier) : skirmishInWords(context, bout, earlier);
  });
  const rest = SIDES.flatMap((side) => {
    const lesser = bouts.filter((bout) => bout.side === side && !told.includes(bout));
    return theRestOf(
      context,
      side,
      lesser,
      told.some((bout) => bout.side === side),
    );
  });
  return [...stories, ...rest, ...otherLosses(context, bouts)].map(sentence);
}

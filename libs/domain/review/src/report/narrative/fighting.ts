import { opponentOf, SIDES, type Side } from '@sandtable/battle';
import { distance } from '@sandtable/battlefield';
import type { Attack, Loss } from '../../analysis';
import { grouped, sum } from '../../analysis/numbers';
import { inTurn } from '../dossier';
import { whereInWords } from './landmarks';
import { isTeam, named, type Scene } from './scene';
import { clauses, distinct, sentence, some } from './words';

/** In a busier turn, only the bouts that cost a model get a sentence each. */
const MOST_BOUTS_TOLD = 4;
const HEAVY_HARM = 0.5;

/** All that one side did to one unit or team in a turn. */
interface Bout {
  side: Side;
  /** Null for fire at the ground that cost nobody. */
  target: string | null;
  attacks: Attack[];
  losses: Loss[];
  /** The attack that decided it: the last that killed, or else the first. */
  telling: Attack;
}

function boutsIn({ review, span, cast }: Scene): Bout[] {
  const losses = inTurn(review.losses, span).filter(({ by, side }) => by !== null && cast.side(by) !== side);
  const victimOf = (attack: Attack): string | null =>
    attack.target ?? losses.find(({ by, seq }) => by === attack.by && seq === attack.seq)?.piece ?? null;
  const targetOf = (attack: Attack): string | null => {
    const victim = victimOf(attack);
    return victim && cast.unit(victim);
  };
  return Array.from(
    grouped(inTurn(review.attacks, span), (attack) => `${attack.side} ${targetOf(attack)}`).values(),
    (attacks) => {
      const telling = attacks.findLast(({ kills }) => kills > 0) ?? (attacks[0] as Attack);
      const target = targetOf(telling);
      return {
        side: telling.side,
        target,
        attacks,
        telling,
        losses: losses.filter(({ piece }) => cast.unit(piece) === target),
      };
    },
  ).sort((a, b) => a.telling.seq - b.telling.seq);
}

function firersOf({ cast }: Scene, attacks: readonly Attack[]): string[] {
  return distinct(attacks.map(({ by }) => cast.unit(by)));
}

/** How the attack was made: its first advantage, or else its range. */
function howInWords({ edges: [edge], from, to, manner }: Attack): string {
  if (manner === 'melee') return ' hand to hand';
  if (edge) return ` ${edge}`;
  return from && to ? ` at ${Math.max(2, Math.round(distance(from, to) / 100))} inches` : '';
}

function modelLost(scene: Scene, { attacks, telling }: Bout, loss: Loss): string {
  const { cast, variety } = scene;
  const [killer, victim, { cause }] = [cast.name(loss.by ?? telling.by), cast.name(loss.piece), loss];
  const [how, where] = [howInWords(telling), whereInWords(loss.at, scene.after)];
  const helpers = firersOf(
    scene,
    attacks.filter(({ harm, by }) => harm > 0 && by !== loss.by),
  );
  if (loss.manner === 'artillery') return `shells from ${killer} ${cause} ${victim}${where}`;
  if (loss.manner === 'reaction')
    return `${killer} caught ${victim} on the move${where} and ${cause} it${how}`;
  if (helpers.length > 0) {
    const others = named(scene, helpers);
    return variety.pick('finish', [
      `${victim}, already hit by ${others}, was ${cause}${where} by ${killer}`,
      `${others} damaged ${victim}${where}, and ${killer} finished it off${how}`,
    ]);
  }
  return variety.pick('kill', [
    `${killer} ${cause} ${victim}${how}`,
    `${victim} was ${cause}${where} by ${killer}, firing${how || ' to effect'}`,
  ]);
}

function teamHit(scene: Scene, bout: Bout, target: string): string {
  const { attacks, losses, telling } = bout;
  const { cause = '', at = null } = losses[0] ?? {};
  const victims = named(
    scene,
    losses.map(({ piece }) => piece),
  );
  const killers = named(
    scene,
    losses.map(({ by }) => scene.cast.unit(by ?? telling.by)),
  );
  const [team, how, where] = [scene.cast.name(target), howInWords(telling), whereInWords(at, scene.after)];
  const fallen = `${victims} ${losses.length === 1 ? 'was' : 'were'} ${cause}`;
  if (telling.manner === 'melee') return `${killers} closed with ${team}${where}, and ${fallen} hand to hand`;
  if (telling.manner === 'reaction') return `${killers} caught ${team} in mid-action${where}, and ${fallen}`;
  return scene.variety.pick('team hit', [
    `${killers} opened up on ${team}${how}, and ${fallen}`,
    `${team} lost ${victims}${where} to fire from ${killers}`,
    `${named(scene, firersOf(scene, attacks))} engaged ${team}${where}, and ${fallen}`,
  ]);
}

/** A verb for what a bout did short of a loss. Undefined if it did nothing. */
function damageOf(scene: Scene, { attacks, target }: Bout): string | undefined {
  const harm = sum(attacks, (attack) => attack.harm);
  if (harm === 0) return attacks.find(({ effect }) => /^\p{L}+$/u.test(effect))?.effect;
  if (target === null || isTeam(scene, target)) return 'drew blood from';
  return harm >= HEAVY_HARM ? 'badly damaged' : 'damaged';
}

function boutInWords(scene: Scene, bout: Bout, earlier: Bout | undefined): string {
  const { target, losses, attacks, telling } = bout;
  const [loss] = losses;
  if (loss && target)
    return isTeam(scene, target) ? teamHit(scene, bout, target) : modelLost(scene, bout, loss);
  const firers = firersOf(scene, attacks);
  const [who, whom] = [named(scene, firers), target ? scene.cast.name(target) : 'the enemy'];
  const damage = damageOf(scene, bout);
  const isReply =
    earlier?.target &&
    firers.includes(earlier.target) &&
    firersOf(scene, earlier.attacks).includes(target ?? '');
  if (damage) {
    const harmful = named(
      scene,
      firersOf(
        scene,
        attacks.filter(({ effect }) => effect !== ''),
      ),
    );
    return `${harmful} ${damage} ${whom}${isReply ? ' in return' : howInWords(attacks.find(({ effect }) => effect !== '') ?? telling)}`;
  }
  const result = attacks.some(({ hits }) => hits > 0)
    ? 'but the hits did no harm'
    : scene.variety.pick('miss', ['and missed', 'without a hit', 'to no effect']);
  if (isReply) return `${who} fired back ${result}`;
  if (!target) return `${who} tried area fire ${result}`;
  return `${who} ${telling.manner === 'artillery' ? 'shelled' : telling.manner === 'melee' ? 'fought' : 'fired on'} ${whom}${howInWords(telling)} ${result}`;
}

/** One side's bouts that cost the enemy nothing, in one sentence. */
function theRestOf(scene: Scene, side: Side, bouts: readonly Bout[], hadKills: boolean): string[] {
  const [force, enemy] = [scene.cast.sides[side], scene.cast.sides[opponentOf(side)]];
  const parts = [...grouped(bouts, (bout) => damageOf(scene, bout))].flatMap(([verb, own]) => {
    const targets = own.flatMap(({ target }) => target ?? []);
    return verb ? [`${verb} ${targets.length > 0 ? named(scene, targets) : enemy}`] : [];
  });
  if (parts.length > 0) return [`${force} ${hadKills ? 'also ' : ''}${clauses(parts)}`];
  const count = sum(bouts, ({ attacks }) => attacks.length);
  return count > 0 && !hadKills ? [`${some(count, 'attack')} by ${force} came to nothing`] : [];
}

/** Losses that the enemy's fire does not explain, or whose attack came in an earlier turn. */
function otherLosses(scene: Scene, bouts: readonly Bout[]): string[] {
  const told = new Set(bouts.flatMap(({ losses }) => losses));
  const others = inTurn(scene.review.losses, scene.span).filter((loss) => !told.has(loss));
  return Array.from(grouped(others, ({ side, cause }) => `${side} ${cause}`).values(), (losses) => {
    const { cause, side } = losses[0] as Loss;
    const who = named(
      scene,
      losses.map(({ piece }) => piece),
    );
    return `${who} of ${scene.cast.sides[side]} ${losses.length === 1 ? 'was' : 'were'} ${cause}`;
  });
}

/** The turn's fighting in order of time, with the lesser exchanges of a busy turn summed up at the end. */
export function fightingIn(scene: Scene): string[] {
  const bouts = boutsIn(scene);
  const told = bouts.length <= MOST_BOUTS_TOLD ? bouts : bouts.filter(({ losses }) => losses.length > 0);
  const rest = SIDES.flatMap((side) => {
    const lesser = bouts.filter((bout) => bout.side === side && !told.includes(bout));
    return theRestOf(
      scene,
      side,
      lesser,
      told.some((bout) => bout.side === side),
    );
  });
  return [
    ...told.map((bout, index) => boutInWords(scene, bout, told[index - 1])),
    ...rest,
    ...otherLosses(scene, bouts),
  ].map(sentence);
}

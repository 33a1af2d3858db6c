import { idsOf, isRefusal, opponentOf, type Side } from '@sandtable/battle';
import { advance, bearing, bearingTo, inches, type Point } from '@sandtable/battlefield';
import { silentBattlefield } from '../battlefield/battlefield-for';
import { groundOf, impactMarkerOf, nearestEnemy, pieceFor } from '../battlefield/ground';
import { mappedBattlefield } from '../battlefield/mapped';
import { cannotScoot } from '../rules/activation';
import { budgetOf, PIVOT_ONLY } from '../rules/allowance';
import { LONGEST_ADJUSTMENT } from '../rules/artillery';
import { cannotBackAway } from '../rules/command-groups';
import { batteryOf, knownEnemies, unitOf, unitsOnTable } from '../rules/forces';
import { cannotPay, orderCost, WILD } from '../rules/payment';
import { NO_BONUS, type Bonus } from '../rules/pools';
import type { Unit } from '../schemas/forces';
import type { Order } from '../schemas/orders';
import type { Prompt, PromptOf, UnitOptions } from '../schemas/prompts';
import type { State } from '../schemas/state';
import { fullGroup, moveAlong, possibleFollowers } from './plans';

const upTo = (most: number): number[] => Array.from({ length: most + 1 }, (_, count) => count);

function bonusChoices({ wildDie, staffOrder }: Bonus): Bonus[] {
  return [
    NO_BONUS,
    ...(wildDie ? [{ ...NO_BONUS, wildDie }] : []),
    ...(staffOrder ? [{ ...NO_BONUS, staffOrder }] : []),
  ];
}

function aimingPoints(view: State, side: Side, battery: string): Point[] {
  const marks = [
    ...knownEnemies(view, side).map((unit) => pieceFor(view, unit).pose),
    ...groundOf(view).objectiveMarkers.map(({ point }) => point),
  ];
  return marks
    .map(({ x, y }) => ({ x, y }))
    .filter((point) => !isRefusal(mappedBattlefield.observed(view, batteryOf(view, battery), point)));
}

function groupOrders(view: State, prompt: PromptOf<'OrdersPrompt'>): Order[] {
  const { seat, dice } = prompt;
  const paid = (cost: number): { staffOrders: number; wildMove: boolean }[] => {
    const staffOrders = Math.max(0, cost - dice);
    const affordable = [false, true].filter(
      (wildMove) => !cannotPay(view, seat, orderCost(cost, staffOrders, Number(wildMove))),
    );
    return affordable.map((wildMove) => ({ staffOrders, wildMove }));
  };
  const marches = [1, 1, 2, 3].flatMap((moves) => paid(moves).map((pay) => ({ moves, ...pay })));
  const [plain] = paid(1);
  const onTable = prompt.ready.flatMap((leader, index): Order[] => {
    const units = idsOf(
      fullGroup(unitOf(view, leader), possibleFollowers(view, unitOf(view, leader))).slice(1),
    );
    const advances = marches.map(({ moves, staffOrders, wildMove }): Order => ({
      type: 'Activate',
      leader,
      units,
      moves,
      staffOrders,
      wildMove,
    }));
    if (!plain || index > 1) return advances;
    const canLeave = (id: string): boolean =>
      !cannotBackAway(view, silentBattlefield(view), unitOf(view, id));
    const withdrawals: Order[] = canLeave(leader)
      ? [{ type: 'Disengage', leader, units: units.filter(canLeave), moves: 1, ...plain }]
      : [];
    return [...advances, { type: 'Activate', leader, units, moves: 0, ...plain }, ...withdrawals];
  });
  const reserves = prompt.reserves.map((id) => unitOf(view, id));
  const arrivals = reserves.flatMap((leader) => {
    const group = fullGroup(
      leader,
      reserves.filter((unit) => unit !== leader),
    );
    const units = isRefusal(mappedBattlefield.entry(view, seat, group)) ? [] : idsOf(group.slice(1));
    return paid(1).map((pay): Order => ({ type: 'CommitReserves', leader: leader.id, units, ...pay }));
  });
  return [...onTable, ...arrivals];
}

/** With all that need it, and alone if the leader does. */
function rallies(view: State, leader: Unit, staffOrders: number): Order[] {
  const disrupted = idsOf(possibleFollowers(view, leader).filter(({ disruption }) => disruption > 0));
  return [...(disrupted.length > 0 ? [disrupted] : []), ...(leader.disruption > 0 ? [[]] : [])].map(
    (units) => ({ type: 'Rally', leader: leader.id, units, staffOrders, bonuses: [] }),
  );
}

function pulseOrders(view: State, prompt: PromptOf<'OrdersPrompt'>): Order[] {
  const staffOrders = prompt.dice > 0 ? 0 : 1;
  return [
    { type: 'EndPulse' },
    ...(prompt.canPass ? [{ type: 'EndPulse', pass: true } as const] : []),
    ...groupOrders(view, prompt),
    ...prompt.rallyLeaders.flatMap((leader) => rallies(view, unitOf(view, leader), staffOrders)),
    ...prompt.suppressed.map((unit): Order => ({ type: 'RemoveSuppression', unit, staffOrders })),
    ...(prompt.canRestock ? upTo(prompt.dice).slice(2) : []).map((dice): Order => ({
      type: 'Restock',
      dice,
    })),
    ...prompt.missions.map((battery): Order => ({ type: 'CancelMission', battery })),
    ...prompt.batteries.flatMap((battery) =>
      aimingPoints(view, prompt.seat, battery).flatMap((at) =>
        (['artillery', 'smoke'] as const).map((kind): Order => ({ type: 'CallMission', battery, kind, at })),
      ),
    ),
  ];
}

/** A fan of moves, more of them toward the enemy than away, so that random play comes to blows. */
function moves(view: State, options: UnitOptions): Order[] {
  const unit = unitOf(view, options.unit);
  const { pose } = pieceFor(view, unit);
  const allowance = options.allowance ?? PIVOT_ONLY;
  const enemy = nearestEnemy(view, unit);
  const ahead = enemy ? bearing(pose, enemy.pose) : bearingTo(view.armies[opponentOf(unit.side)].edge);
  const fan = options.allowance ? [0, 30, 330, 70, 290] : [];
  return [
    ...fan.map((turn) =>
      moveAlong(view, unit, [advance(pose, (ahead + turn) % 360, budgetOf(allowance))], allowance),
    ),
    options.allowance &&
      moveAlong(view, unit, [advance(pose, (ahead + 180) % 360, inches(6))], allowance, { reversing: true }),
    moveAlong(view, unit, [], allowance, { facing: ahead }),
  ].filter((order) => !!order);
}

function unitOrders(options: UnitOptions, open: Bonus): Order[] {
  const { unit } = options;
  const sources = (['wildDie', 'staffOrder'] as const).filter((source) => options.canRecover && open[source]);
  return [
    ...options.targets.flatMap((target) =>
      bonusChoices(open).flatMap((bonus) =>
        [false, options.canScoot].map((scoot): Order => ({ type: 'Fire', unit, target, ...bonus, scoot })),
      ),
    ),
    ...sources.map((using): Order => ({ type: 'Recover', unit, using })),
    ...options.stops.map((distance): Order => ({ type: 'Withdraw', unit, distance })),
  ];
}

function adjustments(view: State, battery: string): Order[] {
  const marker = impactMarkerOf(view, battery);
  return (marker ? [0, 90, 180, 270].map((heading) => advance(marker, heading, LONGEST_ADJUSTMENT)) : [])
    .filter(
      (to) => !isRefusal(mappedBattlefield.observed(view, batteryOf(view, battery), to, LONGEST_ADJUSTMENT)),
    )
    .map((to) => ({ type: 'AdjustMission', battery, to }));
}

export function candidates(view: State, prompt: Prompt): Order[] {
  switch (prompt.type) {
    case 'DeployPrompt':
      return [{ type: 'Deploy', units: [] }];
    case 'MaintainPrompt':
      return upTo(prompt.most).map((count) => ({
        type: 'MaintainMissions',
        batteries: prompt.batteries.slice(0, count),
      }));
    case 'LogisticsPrompt':
      return prompt.missions.flatMap((battery): Order[] => [
        { type: 'EndLogistics' },
        { type: 'CancelMission', battery },
        ...(prompt.canAdjust ? adjustments(view, battery).slice(0, 1) : []),
      ]);
    case 'ChainPrompt': {
      const wild = prompt.chains.find(({ face }) => face === WILD)?.dice ?? 0;
      return prompt.chains.flatMap(({ face }) =>
        upTo(face === WILD ? 0 : wild).map((sixes): Order => ({ type: 'PlayChain', face, sixes })),
      );
    }
    case 'OrdersPrompt':
      return pulseOrders(view, prompt);
    case 'ActivationPrompt':
      return [
        // Planning moves is costly, and every unit's turn to be the first comes.
        ...prompt.units
          .filter(({ canMove }) => canMove)
          .slice(0, 1)
          .flatMap((options) => moves(view, options)),
        ...prompt.units.flatMap((options) => unitOrders(options, prompt)),
        ...(prompt.canEnd ? [{ type: 'EndActivation' } as const] : []),
      ];
    case 'OpportunityPrompt':
      return [
        { type: 'HoldFire' },
        ...prompt.chances.flatMap(({ unit, at }) =>
          bonusChoices(prompt).map((bonus): Order => ({
            type: 'OpportunityFire',
            unit,
            at,
            ...bonus,
            scoot: !cannotScoot(view, silentBattlefield(view), unitOf(view, unit)),
          })),
        ),
      ];
    case 'ConfirmPrompt':
      return [{ type: 'Confirm' }];
    case 'DefencePrompt':
      return bonusChoices(prompt).flatMap((bonus) =>
        [false, prompt.breakOff].map((breakOff): Order => ({ type: 'Defend', ...bonus, breakOff })),
      );
    case 'StandingOrdersPrompt':
      return [
        ...(['ask', 'never', 'wildDice', 'everything'] as const).map((policy): Order => ({
          type: 'SetBonusPolicy',
          policy,
        })),
        ...unitsOnTable(view, prompt.seat).flatMap(({ id, profile }): Order[] => [
          { type: 'SetStandingOrder', units: [id], mode: 'ask' },
          { type: 'SetStandingOrder', units: [id], mode: 'never' },
          { type: 'SetStandingOrder', units: [id], mode: 'within', within: profile.effectiveRange },
        ]),
      ];
    case 'SpottedPrompt':
      return prompt.units.map((unit) => ({ type: 'DeclareSpotted', unit }));
  }
}

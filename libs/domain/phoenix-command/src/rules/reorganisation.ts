import { firstRefusal, idsOf } from '@sandtable/battle';
import type { Battlefield } from '../battlefield/battlefield';
import type { OrderOf } from '../schemas/orders';
import type { Figure, Formation, Unit } from '../schemas/view';
import { figureOf, formationOf, membersOf, unitOf, unitsOf, type KnownState } from '../state/state';
import { ancestorsOf, branchOf, commandsOf, figuresUnder } from './chain-of-command';
import { spendOnOrganisation } from './command-points';
import { isInHand, objectionToCost, objectionToSpread, passOnWatchers } from './organisation';
import type { Play } from './play';
import { listedTwice, refuse, type Objection } from './refusals';
import { removeStragglers } from './stragglers';
import { settle } from './unit-morale';

type Reorganise = OrderOf<'Reorganise'>;

export const REORGANISATION_COST = 2;

/** A platoon leader moves fireteams between squads; a company commander, squads between platoons. */
export function reorganisationsFor(state: KnownState, unit: Unit): { into: Formation; parts: string[] }[] {
  return commandsOf(state, unit).flatMap((command) => {
    const below = unitsOf(state, unit.side).filter(({ id }) => ancestorsOf(state, id).includes(command.id));
    const teams = below.filter((each) => isInHand(each) && !each.formation);
    const isMovable = (squad: Formation): boolean => {
      const units = figuresUnder(state, squad.id).map((figure) => unitOf(state, figure.unit));
      const isFree = (each: Unit): boolean =>
        below.includes(each) && isInHand(each) && (each.formation ?? squad.id) === squad.id;
      return squad.echelon === 'squad' && units.length > 0 && units.every(isFree);
    };
    const parts = idsOf(command.echelon === 'platoon' ? teams : state.formations.filter(isMovable));
    const echelon = command.echelon === 'platoon' ? 'squad' : 'platoon';
    return state.formations
      .filter((each) => each.parent === command.id && each.echelon === echelon && parts.length > 0)
      .map((into) => ({ into, parts }));
  });
}

function transfersIn({ parts }: Reorganise): { figure: string; team: string }[] {
  return parts.flatMap(({ id, figures = [] }) => figures.map((figure) => ({ figure, team: id })));
}

function donorsIn(state: KnownState, order: Reorganise): { team: Unit; left: Figure[] }[] {
  const moved = transfersIn(order).map(({ figure }) => figure);
  return [...new Set(moved.map((id) => figureOf(state, id).unit))].map((id) => ({
    team: unitOf(state, id),
    left: membersOf(state, id).filter((figure) => !moved.includes(figure.id)),
  }));
}

/** Every sub-unit of the resulting formation is paid for, and any other that gives up figures and survives. */
function affectedBy(state: KnownState, order: Reorganise): string[] {
  const moved = transfersIn(order).map(({ figure }) => figure);
  const staying = figuresUnder(state, order.into).filter(({ id }) => !moved.includes(id));
  const survivors = donorsIn(state, order).filter(({ left }) => left.length > 0);
  return [
    ...new Set([
      ...idsOf(order.parts),
      ...staying.flatMap(({ team }) => branchOf(state, team, order.into) ?? []),
      ...survivors.map(({ team }) => team.id),
    ]),
  ];
}

function objectionToTransfers(state: KnownState, order: Reorganise, teams: string[]): Objection {
  const wrong = (message: string): Objection => refuse('impossible-transfer', 'reorganisation', message);
  const transfers = transfersIn(order);
  return (
    listedTwice(
      transfers.map(({ figure }) => figure),
      'reorganisation',
    ) ??
    firstRefusal(transfers, ({ figure: id, team }) => {
      const figure = state.figures.find((each) => each.id === id && !each.fate);
      if (figure && figure.unit !== team && teams.includes(figure.unit) && teams.includes(team)) {
        return team === order.unit ? wrong('A leader cannot add figures to his own fireteam.') : undefined;
      }
      return wrong(`"${id}" is not a figure of another fireteam that can be reorganised.`);
    }) ??
    firstRefusal(donorsIn(state, order), ({ team, left }) => {
      const isDisbanded =
        left.length === 0 && team.id !== order.unit && !idsOf(order.parts).includes(team.id);
      if (isDisbanded || idsOf(left).includes(team.leader ?? '')) return undefined;
      return wrong(`The leader of ${team.name} stays with it unless it is disbanded.`);
    })
  );
}

export function objectionToReorganisation(
  state: KnownState,
  field: Battlefield,
  order: Reorganise,
): Objection {
  const unit = unitOf(state, order.unit);
  const open = reorganisationsFor(state, unit).find(({ into }) => into.id === order.into);
  if (!open || order.parts.some(({ id }) => !open.parts.includes(id))) {
    const message = `${unit.name} can reorganise only Bold, separate sub-units that are two levels below its leader.`;
    return refuse('not-two-levels-up', 'reorganisation', message);
  }
  const objection =
    listedTwice(idsOf(order.parts), 'reorganisation') ?? objectionToTransfers(state, order, open.parts);
  if (objection) return objection;

  const affected = affectedBy(state, order);
  const involved = [...affected, ...donorsIn(state, order).map(({ team }) => team.id)];
  const command = formationOf(state, open.into.parent ?? '');
  const figures = figuresUnder(state, command.id).filter(({ team }) =>
    [team, ...ancestorsOf(state, team)].some((id) => involved.includes(id)),
  );
  return (
    objectionToCost(unit, REORGANISATION_COST * affected.length, 'reorganisation') ??
    objectionToSpread(state, field, { unit, as: command, figures }, 'reorganisation')
  );
}

export function reorganise(play: Play, order: Reorganise): void {
  const { unit, into } = order;
  const transfers = transfersIn(order);
  const changed = [
    ...donorsIn(play.state, order).map(({ team }) => team.id),
    ...transfers.map(({ team }) => team),
  ];
  const moves = transfers.map(({ figure, team }) => ({ from: play.figure(figure).unit, to: team }));
  spendOnOrganisation(play, unit, REORGANISATION_COST * affectedBy(play.state, order).length);
  play.emit({ type: 'UnitsReorganised', unit, into, parts: idsOf(order.parts), transfers });
  for (const { from, to } of moves) passOnWatchers(play, [from], to);
  for (const team of new Set(changed)) settle(play, team);
  // The activation of those who leave the commander's own team ends here.
  const joined = moves
    .filter(({ from }) => from === unit && play.state.activation?.acted)
    .map(({ to }) => to);
  for (const team of new Set(joined)) removeStragglers(play, team);
}

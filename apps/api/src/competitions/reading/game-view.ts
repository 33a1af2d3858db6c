import { isOpen } from '@sandtable/competition';
import { spectatorKeyOf } from '../../battles/access';
import { revisionOf } from '../../common/revisions';
import { awaitsAnswerOf, cornerOf, isInBattle, readyIn, seatedIn } from '../results/corners';
import type { RoundRow } from '../competitions.entities';
import { editableEntrant, editableResult } from '../revisions';
import type { GameRecord, Sheet } from '../store/sheet';
import type { Viewer } from '../visit';
import type { Scene } from './presenter';
import type { EntrantView, GameView } from './round.shapes';

export function entrantViewsOf(sheet: Sheet, viewer: Viewer, linkTo: Scene['linkTo']): Scene['entrants'] {
  const views = sheet.entrants.map((entrant): EntrantView => {
    const { id, playerId, name, club, side, rating, division, checkedIn, guestId, key } = entrant;
    const mayActForHim = viewer.isOrganiser || (viewer.me === entrant && !viewer.byToken);
    return {
      id,
      playerId,
      name,
      club,
      side,
      rating,
      division,
      checkedIn,
      seed: entrant.position,
      revision: revisionOf(editableEntrant(entrant)),
      active: !entrant.dropped,
      hasAccount: guestId !== null,
      claimable: guestId === null && !entrant.keyTaken,
      link: mayActForHim ? linkTo(`/competitions/${sheet.head.id}/me?key=${key}`) : null,
    };
  });
  return new Map(views.map((view) => [view.id, view]));
}

export function sideNamesOf({ head }: Sheet, { scenario }: RoundRow): string[] {
  return scenario ? [scenario.firstSide, scenario.secondSide] : head.settings.sideNames;
}

function statusOf({ second, result, claim, disputeNote }: GameRecord): GameView['status'] {
  if (second === null) return 'bye';
  if (result) return 'final';
  if (disputeNote !== null) return 'disputed';
  return claim ? 'reported' : 'pending';
}

/** Whoever may read a competition may watch its battles, even if he came by a key. */
function battleViewOf({ sheet, linkTo }: Scene, game: GameRecord): GameView['battle'] {
  if (!game.battle) return null;
  const { id, phase } = game.battle;
  const query = sheet.head.visibility === 'public' ? '' : `?key=${spectatorKeyOf(game.battle)}`;
  return {
    id,
    phase,
    seated: seatedIn(game),
    link: linkTo(`/battles/${id}${query}`),
  };
}

export function gameViewOf(
  scene: Scene,
  game: GameRecord,
  round: RoundRow = scene.sheet.roundOf(game),
): GameView {
  const { viewer, entrants, visit } = scene;
  const { id, competitionId, number, table, result, source, claimedBy, timeCalled } = game;
  const mine = round.publishedAt ? cornerOf(game, viewer.me?.id) : undefined;
  const isParty = viewer.isOrganiser || mine !== undefined;
  const isMineToPlay = mine !== undefined && isOpen(game);
  const owner = viewer.me?.guestId;
  return {
    id,
    competitionId,
    number,
    table,
    result,
    source,
    claimedBy,
    timeCalled,
    round: round.number,
    roundName: round.name,
    scenario: round.scenario,
    first: entrants.get(game.first) as EntrantView,
    second: entrants.get(game.second ?? '') ?? null,
    sideNames: sideNamesOf(scene.sheet, round),
    status: statusOf(game),
    decidedAt: game.decidedAt?.getTime() ?? null,
    claim: isParty ? game.claim : null,
    disputeNote: isParty ? game.disputeNote : null,
    // From what the viewer may see: a report could be guessed from its hash.
    revision: revisionOf(editableResult(isParty ? game : { result, claim: null, disputeNote: null })),
    ready: readyIn(game),
    deadline: round.deadline?.getTime() ?? null,
    battle: battleViewOf(scene, game),
    mySide: mine ?? null,
    canReport: isMineToPlay && !isInBattle(game) && !awaitsAnswerOf(game, mine),
    canConfirm: isMineToPlay && awaitsAnswerOf(game, mine),
    canTakeSeat: isMineToPlay && game.awaitsBattle && (!owner || owner === visit.caller?.guest?.id),
  };
}

import { isOpen } from '@sandtable/competition';
import { spectatorKeyOf } from '../../../battles/src/battles/access';
import { revisionOf } from '../../../platform/src/common/revisions';
import { awaitsAnswerOf, cornerOf, isInBattle, readyIn, seatedIn } from '../results/corners';
import type { RoundRow } from '../competitions.entities';
import { editableEntrant, editableResult } from '../revisions';
import { isClaimable } from '../keys/claims';
import { derivedKey, entrantKeyFor } from '../keys/given-keys';
import type { GameRecord, Sheet } from '../store/sheet';
import { lazily } from './lazily';
import type { Scene } from './presenter';
import type { EntrantView, GameView } from './round.shapes';

export function entrantViewsOf(
  scene: Pick<Scene, 'sheet' | 'visit' | 'viewer' | 'linkTo'>,
): Scene['entrants'] {
  const { sheet, viewer, linkTo } = scene;
  const views = sheet.entrants.map((entrant): EntrantView => {
    const { id, playerId, name, club, side, rating, division, checkedIn, guestId, hallClaim } = entrant;
    const link = (): EntrantView['link'] => {
      const key = entrantKeyFor(scene, entrant);
      return key ? linkTo(`/competitions/${sheet.head.id}/me?key=${key}`) : null;
    };
    const known = {
      id,
      playerId,
      name,
      club,
      side,
      rating,
      division,
      checkedIn,
      seed: entrant.position,
      halfPointByes: entrant.halfPointByes,
      active: !entrant.dropped,
      hasAccount: guestId !== null,
      claimable: isClaimable(entrant),
      hallClaim: viewer.isOrganiser && hallClaim ? { browser: hallClaim.browser, at: hallClaim.at } : null,
    };
    // Each of these takes a hash.
    return lazily(known, { link, revision: () => revisionOf(editableEntrant(entrant)) });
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

/** Whoever may read a competition may watch its battles, for as long as they may read it. */
function battleViewOf({ sheet, viewer: { right }, linkTo }: Scene, game: GameRecord): GameView['battle'] {
  if (!game.battle) return null;
  const { id, phase } = game.battle;
  const needsKey = right && sheet.head.visibility !== 'public';
  const query = needsKey ? `?key=${derivedKey({ sheet }, 'watch', right, spectatorKeyOf(game.battle))}` : '';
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
    awaitsAnswer: game.claimedAt !== null,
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

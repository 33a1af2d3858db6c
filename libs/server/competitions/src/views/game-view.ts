import { isOpen } from '@sandtable/competition';
import { awaitsAnswerOf } from '@sandtable/competition/results';
import { spectatorKeyOf } from '@sandtable/server-battles';
import { revisionOf } from '@sandtable/server-platform';
import { derivedKey, entrantKeyFor } from '../access/given-keys';
import type { RoundRow } from '../model/competitions.entities';
import { isInBattle, readyIn, seatedIn, sideOf } from '../model/game-sides';
import { isClaimable, pairInvitationOf } from '../model/keys';
import { listStateOf, publicArmyOf } from '../model/list-secrecy';
import type { EntrantRecord, GameRecord, LoadedCompetition } from '../model/loaded-competition';
import { missionFor } from '../model/missions';
import { editableEntrant, editableResult } from '../model/revisions';
import type { ViewContext } from './competition-views';
import { lazily } from './lazily';
import type { EntrantView, GameView } from './round.shapes';
import { guestIdsOf, maySit } from '../model/pairs';

/** An entrant's view is made when it is first asked for. */
export function entrantViewsOf(
  context: Pick<ViewContext, 'competition' | 'request' | 'viewer' | 'linkTo'>,
): ViewContext['entrantView'] {
  const { competition, viewer, linkTo } = context;
  const lists = listStateOf(competition.record);
  const views = new Map<string, EntrantView>();
  const viewOf = (entrant: EntrantRecord): EntrantView => {
    const { id, playerId, name, club, side, rating, division, checkedIn, partner, hallClaim } = entrant;
    const link = (): EntrantView['link'] => {
      const key = entrantKeyFor(context, entrant);
      return key ? linkTo(`/competitions/${competition.record.id}/me?key=${key}`) : null;
    };
    const partnerLink = (): EntrantView['link'] => {
      const { record } = competition;
      const mayInvite = viewer.isOrganiser || (viewer.me === entrant && !viewer.byToken);
      return record.arrangements.doubles && !partner && mayInvite
        ? linkTo(
            `/competitions/${record.id}/me?partner=${id}&invitation=${pairInvitationOf(record, entrant)}`,
          )
        : null;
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
      ...publicArmyOf(lists, entrant),
      seed: entrant.position,
      halfPointByes: entrant.halfPointByes,
      active: !entrant.dropped,
      paid: viewer.isOrganiser || viewer.me === entrant ? Boolean(entrant.paidAt) : null,
      hasAccount: guestIdsOf(entrant).length > 0,
      partner: partner ? { playerId: partner.playerId, name: partner.name } : null,
      claimable: isClaimable(entrant),
      hallClaim: viewer.isOrganiser && hallClaim ? { browser: hallClaim.browser, at: hallClaim.at } : null,
    };
    // Each of these takes a hash.
    return lazily(known, { link, partnerLink, revision: () => revisionOf(editableEntrant(entrant)) });
  };
  return (id) => {
    if (!views.has(id)) views.set(id, viewOf(competition.entrant(id)));
    return views.get(id) as EntrantView;
  };
}

export function sideNamesOf({ record }: LoadedCompetition, { scenario }: RoundRow): string[] {
  return scenario ? [scenario.firstSide, scenario.secondSide] : record.settings.sideNames;
}

function statusOf({ second, result, claim, disputeNote }: GameRecord): GameView['status'] {
  if (second === null) return 'bye';
  if (result) return 'final';
  if (disputeNote !== null) return 'disputed';
  return claim ? 'reported' : 'pending';
}

/** Whoever may read a competition may watch its battles, for as long as they may read it. */
function battleViewOf(
  { competition, viewer: { right }, linkTo }: ViewContext,
  game: GameRecord,
): GameView['battle'] {
  if (!game.battle) return null;
  const { id, phase } = game.battle;
  const needsKey = right && competition.record.visibility !== 'public';
  const query = needsKey
    ? `?key=${derivedKey({ competition }, 'watch', right, spectatorKeyOf(game.battle))}`
    : '';
  return {
    id,
    phase,
    seated: seatedIn(game),
    link: linkTo(`/battles/${id}${query}`),
  };
}

export function gameViewOf(
  context: ViewContext,
  game: GameRecord,
  round: RoundRow = context.competition.roundOf(game),
): GameView {
  const { viewer, entrantView, request } = context;
  const { id, competitionId, number, table, result, source, claimedBy, timeCalled } = game;
  const mine = round.publishedAt ? sideOf(game, viewer.me?.id) : undefined;
  const isParty = viewer.isOrganiser || mine !== undefined;
  const isMineToPlay = mine !== undefined && isOpen(game);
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
    mission: missionFor(context.competition.record, round.number),
    first: entrantView(game.first),
    second: game.second === null ? null : entrantView(game.second),
    sideNames: sideNamesOf(context.competition, round),
    status: statusOf(game),
    decidedAt: game.decidedAt?.getTime() ?? null,
    claim: isParty ? game.claim : null,
    awaitsAnswer: game.claimedAt !== null,
    disputeNote: isParty ? game.disputeNote : null,
    // From what the viewer may see: a report could be guessed from its hash.
    revision: revisionOf(editableResult(isParty ? game : { result, claim: null, disputeNote: null })),
    ready: readyIn(game),
    deadline: round.deadline?.getTime() ?? null,
    battle: battleViewOf(context, game),
    mySide: mine ?? null,
    canReport: isMineToPlay && !isInBattle(game) && !awaitsAnswerOf(game, mine),
    canConfirm: isMineToPlay && awaitsAnswerOf(game, mine),
    canTakeSeat:
      isMineToPlay && game.awaitsBattle && !!viewer.me && maySit(viewer.me, request.caller?.guest?.id),
  };
}

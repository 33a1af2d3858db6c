import { forbidden, type Failure } from '../../../platform/src/common/failures';
import type { Caller } from '../guests/caller';
import { hasScope, missingScope, scopeSchema, type Scope } from './scopes';

const names = (text: string): string[] => text.trim().split(/\s+/);

/**
 * The scope that each operation takes, by its GraphQL field or its OpenAPI operationId. Where it is listed twice,
 * either will do. A token is refused whatever is not listed, and `@Allow` still applies to whatever is.
 */
export const OPERATION_SCOPES: Record<Scope, string[]> = {
  read: names(`
    server health liveness me myAccount currentToken
    rulesets scenarios scenario checkScenario
    myBattles clubBattles battle invitation state timeline odds battleUpdates
    review story hindsight battleReport reportFigure exportBattle
    notes photos photoImage
    clubs club clubMembers clubPlayers player exportClubTable
    playerRecord playerHistory ratings winRates myGames
    competitions competition competitionStandings competitionRound competitionCalendar
    competitionChanged competitionWarnings exportCompetitionTable
  `),
  play: names(`
    myScenarios savedScenario saveScenario replaceScenario deleteScenario
    myDrafts draft saveDraft deleteDraft
    createBattle forkBattle importBattle shareBattle renewSpectatorLink reissueInvitation
    claimSeat keepSeat takeReservedSeat candidates giveOrder chat chatMessages sendMessage
    endBattle removeBattle
    addNote changeNote deleteNote addPhoto deletePhoto
    enterCompetition claimEntrant releaseEntrant checkIn dropEntrant challenge takeSeat declareReady
    forfeitGame reportResult confirmResult disputeResult
  `),
  organise: names(`
    clubAudit shareBattle renewSpectatorLink addPlayer updatePlayer removePlayer releasePlayer mergePlayers
    createCompetition updateCompetition deleteCompetition openCompetition
    finishCompetition reopenCompetition startNextSeason
    enterPlayers updateEntrant splitIntoDivisions dropEntrant returnEntrant
    cancelClaim setClaimsOpen renewHallLink renewWidgetKey
    renewEntrantLink setCheckInOpen checkIn dropAbsent
    pairRound repairRound discardRound swapPlayers swapSides moveGame
    publishRound scheduleRound setRoundTimer setHalfPointBye settleTie
    ruleResult callTimeOnGame callTimeOnRound forfeitOverdue
    importRoster importEntrants importResults
  `),
  webhooks: names(`
    webhooks clubWebhooks webhook createWebhook createClubWebhook updateWebhook
    rotateWebhookSecret deleteWebhook pingWebhook webhookDeliveries resendWebhookDelivery
  `),
};

/** They would let a leaked token outlive its revocation, lock its owner out, or do what cannot be undone. */
export const CLOSED_TO_TOKENS: string[] = names(`
  createGuest startSession renameGuest signUp signIn signOut mySessions endSession
  hasRecoveryLink renewRecoveryLink recoverGuest
  changePassword resetPassword renewCalendarLinks exportMyData eraseMe
  myTokens clubTokens createToken createClubToken issueSeatToken offerSeat revokeToken
  linkOffer useLink clubLinks inviteToClub createClaimLink createMemberResetLink
  revokeClubLink setMemberRole removeMember leaveClub
  createClub updateClub deleteClub exportClub importClub
  accounts createSignUpLink createResetLink setAdministrator eraseAccount visitorGroups eraseVisitors
`);

const BY_OPERATION = new Map<string, Scope[]>();
for (const scope of scopeSchema.options) {
  for (const name of OPERATION_SCOPES[scope]) BY_OPERATION.set(name, [...scopesFor(name), scope]);
}

export function scopesFor(operation: string): Scope[] {
  return BY_OPERATION.get(operation) ?? [];
}

/** Why the caller's token, or the page that he calls from, does not reach this operation. */
export function outOfScope(caller: Caller, operation: string): Failure | undefined {
  const scopes = scopesFor(operation);
  if (caller.isForeignPage && !scopes.includes('read')) {
    return forbidden('foreign-origin', 'A page of another site must send a bearer token to do that.');
  }
  if (!caller.token || scopes.some((scope) => hasScope(caller, scope))) return undefined;
  return scopes.length > 0
    ? missingScope(scopes)
    : forbidden('closed-to-tokens', 'No API token can do that. Use the dashboard.');
}

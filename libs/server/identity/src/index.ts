export { accountData } from './accounts/accounts.data';
export { AccountRow, OneTimeLinkRow } from './accounts/accounts.entities';
export { AccountsModule } from './accounts/accounts.module';
export { calendarSaltOf, renewCalendarSalt } from './accounts/calendar-salt';
export { Housekeeping } from './accounts/housekeeping';
export { ACCOUNT_LIMITS } from './accounts/limits';
export { OneTimeLinks } from './accounts/links/one-time-links';
export type { PasswordOptions } from './accounts/passwords';
export { Privacy } from './accounts/privacy';
export { AccountLetters, type Letter } from './accounts/recovery/account-letters';
export { forgetUnconfirmedEmail } from './accounts/unconfirmed-email';
export { guestOf, personId, refusalCodeFor, type Caller } from './callers/caller';
export { CurrentCaller, type GraphqlContext } from './callers/current-caller';
export { clubsOf, hasRole, isOrganiserSql, mayManage } from './callers/roles';
export { hasScope, missingScope } from './callers/scopes';
export { auditTrail, MENTION } from './clubs/audit-trail';
export { audit, eraseReasons, mention, type AuditNote } from './clubs/audit';
export { CLUB, PLAYER } from './clubs/club-resources';
export {
  addPlayers,
  insertClub,
  findWithClubLocked,
  lockClub,
  mergePlayerRows,
  playerFor,
  updatePlayers,
} from './clubs/club-store';
export { clubData } from './clubs/clubs.data';
export { AuditRow, ClubRow, JoinRequestRow, MembershipRow, PlayerRow } from './clubs/clubs.entities';
export { ClubsModule } from './clubs/clubs.module';
export {
  clubDetailsSchema,
  playerDetailsSchema,
  playerOf,
  playerSchema,
  type AuditEntry,
  type Player,
} from './clubs/clubs.shapes';
export { ensurePlace, foundClub } from './clubs/joining';
export { CLUB_LIMITS } from './clubs/limits';
export { Members } from './clubs/members';
export { forgetOutsider, passPlace, placeOfEntrant } from './clubs/outsiders';
export { browserNameOf } from './credentials/sessions';
export { passSeatToken, revokeSeatToken } from './credentials/credential-store';
export { CredentialRow } from './credentials/credential.entities';
export { CredentialsModule } from './credentials/credentials.module';
export { callerNow } from './credentials/find-callers';
export { Credentials } from './credentials/credentials';
export {
  hasOutlivedItsToken,
  isLiveTokenSql,
  issuerAsCaller,
  keyIssuerOf,
  newSecretFor,
  tokenIdOf,
  type KeyIssuer,
} from './credentials/key-issuers';
export { LiveAccess } from './credentials/live-access';
export { idsIn, partsOf, signedKey } from './credentials/signed-keys';
export { IDENTITY_VALUES } from './enum-values';
export { GuestRow } from './guests/guests.entities';
export type { BattleHooks, BattleSql } from './hooks/battle-hooks';
export { HooksModule } from './hooks/hooks.module';
export { IdentityHooks, type LetterKind } from './hooks/identity-hooks';
export type { GuestMerge, PersonalData } from './hooks/personal-data';
export { Idempotency } from './idempotency/idempotency';
export { withoutKey } from './idempotency/key-transaction';
export { KEY_HEADER } from './idempotency/keyed-request';
export { KEY_LIMITS } from './idempotency/limits';
export { IdentityModule } from './identity.module';
export { Allow, argumentAt, type AccessRequest, type Permission } from './permissions/allow';
export type { ClubPermission } from './permissions/club-rules';
export {
  anyAccount,
  anyone,
  anyPerson,
  memberOf,
  organiserOf,
  ownerOf,
  participantOf,
  viewerOf,
  type ClubResource,
} from './permissions';
export { Loaded } from './permissions/loaded';
export { PermissionServices } from './permissions/permission-services';
export { GuardModule } from './guard/guard.module';
export { scopesInWords, withScopesDescribed } from './permissions/scope-descriptions';
export { maySee, visibilitySchema, type Visibility } from './permissions/visibility';
export { QuotasModule } from './quotas/quotas.module';
export { addressKeyOf, isOwnMachine, Quotas } from './quotas/quotas';
export { refusalOf } from './quotas/refusals';
export { StorageUse } from './quotas/storage-use';
export { isVisitor } from './quotas/visitor-sql';
export { tokenData } from './tokens/tokens.data';

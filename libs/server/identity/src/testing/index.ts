// Inner parts that only tests, drills and benchmarks reach for.
export { accountsGraphql } from '../accounts/accounts.graphql';
export { OWASP_COST, Passwords, type PasswordCost } from '../accounts/passwords';
export type { ClubRole } from '../callers/roles';
export type { Scope } from '../callers/scopes';
export { insertMember } from '../clubs/club-store';
export { joinLinksGraphql } from '../accounts/links/join-links.graphql';
export { clubsGraphql } from '../clubs/clubs.graphql';
export { joinRequestsGraphql } from '../clubs/join-requests.graphql';
export type { ClubDetails } from '../clubs/clubs.shapes';
export { issueCredential } from '../credentials/credential-store';
export { callerFor } from '../credentials/find-callers';
export { forgetOldKeys } from '../idempotency/key-store';
export { accessRuleOf, scopesFor } from '../permissions/allow';
export { addressKeyOf } from '../quotas/quotas';
export { TOKEN_LIMITS } from '../tokens/limits';
export { tokensGraphql } from '../tokens/tokens.graphql';
export { recoveryGraphql } from '../accounts/recovery/recovery.graphql';

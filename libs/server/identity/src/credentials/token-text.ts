import { digest, newToken } from '@sandtable/server-platform';
import type { CredentialKind } from '../callers/caller';

export interface TokenText {
  token: string;
  tokenHash: string;
  /** Enough to tell it from its holder's others. */
  hint: string;
}

/** The prefix tells a person, or a scanner for leaked secrets, what has been found. */
export function newTokenText(kind: CredentialKind): TokenText {
  const [prefix, secret] = [`sandtable_${kind}_`, newToken()];
  return { token: prefix + secret, tokenHash: digest(prefix + secret), hint: prefix + secret.slice(0, 4) };
}

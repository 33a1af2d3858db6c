import { forbidden, type Failure } from '@sandtable/server-platform';
import { z } from 'zod';
import type { Caller } from './caller';

export const scopeSchema = z.enum(['read', 'play', 'organise', 'webhooks']).meta({
  id: 'TokenScope',
  description: 'Something that an API token may do. Every token can `read`.',
});

export type Scope = z.infer<typeof scopeSchema>;

/** Scopes only narrow a token: a browser, and a guest's own token, have them all. */
export function hasScope({ token }: Caller, scope: Scope): boolean {
  return !token || token.scopes.includes(scope);
}

export function missingScope(scopes: Scope[]): Failure {
  return forbidden('missing-scope', `That takes a token with the scope "${scopes.join('" or "')}".`);
}

/** Why the caller's token, or the page that they call from, does not reach an operation that takes these scopes. */
export function outOfScope(caller: Caller, scopes: Scope[]): Failure | undefined {
  if (caller.isForeignPage && !scopes.includes('read')) {
    return forbidden('foreign-origin', 'A page of another site must send a bearer token to do that.');
  }
  if (!caller.token || scopes.some((scope) => hasScope(caller, scope))) return undefined;
  return scopes.length > 0
    ? missingScope(scopes)
    : forbidden('closed-to-tokens', 'No API token can do that. Use the dashboard.');
}

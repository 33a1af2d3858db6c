import type { Scope } from './operations';

export const SCOPE_NAMES: Record<Scope, string> = {
  read: 'Read',
  play: 'Play',
  organise: 'Organise',
  webhooks: 'Manage webhooks',
};

export type ScopeHints = [scope: Scope, hint: string][];

export const PERSON_SCOPES: ScopeHints = [
  ['read', 'Watch your battles as a spectator, and see what your clubs’ members see. Every token can.'],
  ['play', 'Start battles, see your hidden units, give orders, chat and report your results.'],
  ['organise', 'Run competitions and keep the roster, in every club where you can.'],
  ['webhooks', 'Add, change and remove your webhooks.'],
];

export const CLUB_SCOPES: ScopeHints = [
  ['read', 'See what the club’s members see. Every token can.'],
  ['organise', 'Run competitions, keep the roster and read the audit trail.'],
  ['webhooks', 'Add, change and remove the club’s webhooks. It needs Organise too.'],
];

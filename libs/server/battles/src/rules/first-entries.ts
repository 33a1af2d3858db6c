import {
  openBattle,
  submit,
  type Accepted,
  type ForkStart,
  type RefereeOrder,
  type Ruleset,
  type Seat,
  type Setup,
} from '@sandtable/battle';

export interface FirstEntriesInput {
  setup: Setup;
  fork?: ForkStart;
  secret: string;
  at: number;
  claims: { seat: Seat; order: RefereeOrder }[];
}

/** The first entry, and one for each claim. */
export function firstEntries(
  ruleset: Ruleset,
  { setup, fork, secret, at, claims }: FirstEntriesInput,
): Accepted {
  let opened = openBattle(ruleset, setup, secret, at, fork);
  for (const { seat, order } of claims) {
    const { battle, entries } = opened;
    const claim = submit({ ruleset, battle, secret, earlier: () => battle }, { seat, order, at });
    if (claim.status !== 'accepted')
      throw new Error(`The ${seat} seat of a new battle could not be claimed.`);
    opened = { ...claim, entries: [...entries, ...claim.entries] };
  }
  return opened;
}

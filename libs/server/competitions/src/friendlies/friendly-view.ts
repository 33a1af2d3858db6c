import { hasRole, maySee, type Caller } from '@sandtable/server-identity';
import type { Settings } from '@sandtable/server-platform';
import type { Friendly } from './friendlies.shapes';
import type { FriendlyRecord } from './friendly-store';
import { standingResult } from './standing-result';

/** No organiser judges a game of their own. */
export function mayRuleOn(caller: Caller, { clubId, people }: FriendlyRecord): boolean {
  return hasRole(caller, clubId, 'organiser') && !(caller.guest && people.includes(caller.guest.id));
}

export function friendlyViewOf(
  { rulesets }: Pick<Settings, 'rulesets'>,
  caller: Caller,
  record: FriendlyRecord,
): Friendly {
  const { id, club, ruleset, gameName, playedWith, names, people, startsAt, place } = record;
  const visibility = record.battleVisibility;
  const standsAs = standingResult(record);
  const playerAt = (index: 0 | 1): Friendly['first'] => ({
    playerId: index === 0 ? record.first : record.second,
    name: names[index],
    side: playedWith?.[index === 0 ? 'firstSide' : 'secondSide'] ?? null,
    says: index === 0 ? record.firstSays : record.secondSays,
    mine: people[index] === caller.guest?.id,
  });
  return {
    id,
    club,
    ruleset: { id: ruleset, name: gameName ?? rulesets.find((each) => each.id === ruleset)?.name ?? ruleset },
    scenario: gameName === null ? (playedWith?.name ?? null) : null,
    first: playerAt(0),
    second: playerAt(1),
    rated: record.rated,
    clubNight: startsAt && { startsAt: startsAt.getTime(), place: place ?? '' },
    battleId: visibility && maySee(caller, { clubId: club.id, visibility, people }) ? record.battleId : null,
    standsAt: standsAs && (record.standsAt?.getTime() ?? null),
    standsAs,
    result: record.outcome,
    decidedAt: record.decidedAt?.getTime() ?? null,
    canRule: mayRuleOn(caller, record),
  };
}

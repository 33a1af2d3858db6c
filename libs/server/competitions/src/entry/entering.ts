import { counted } from '@sandtable/battle';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { mention } from '../../../identity/src/clubs/audit';
import { addPlayers, lockClub, nameKeyOf, playerFor } from '../../../identity/src/clubs/club-store';
import { PlayerRow } from '../../../identity/src/clubs/clubs.entities';
import { hasRole } from '../../../identity/src/clubs/roles';
import { conflict, failed, forbidden, notFound, type Failure } from '../../../platform/src/common/failures';
import { malformedField } from '../../../platform/src/common/request-error';
import type { Caller } from '../../../identity/src/guests/caller';
import { newEntrantKeys } from '../keys/keys';
import { COMPETITION_LIMITS } from '../limits';
import { ifFinished, type Change, type Done } from '../store/change';
import { isKnockout, type EntrantRecord, type Sheet } from '../store/sheet';
import { changeEntrant, reinstate } from './entrants';
import type { NewEntrant, SignUp } from './entry.shapes';

/** The club's ratings in the competition's game, by player. */
export type Rated = ReadonlyMap<string, number>;

/** The roster player for each entry, in order. New names join the roster. */
async function playersFor(
  manager: EntityManager,
  clubId: string,
  entries: NewEntrant[],
): Promise<PlayerRow[] | Failure> {
  const unclear = entries.findIndex(({ player, name }) => (player === undefined) === (name === undefined));
  if (unclear >= 0) throw malformedField(`entrants.${unclear}`, 'Give exactly one of player and name');
  await lockClub(manager, clubId);
  const roster = await manager.findBy(PlayerRow, { clubId });
  const known = new Set(roster.map(({ nameKey }) => nameKey));
  const newcomers = entries.flatMap(({ name, club }) =>
    name === undefined || known.has(nameKeyOf(name)) ? [] : [{ name, homeClub: club }],
  );
  const added = newcomers.length > 0 ? await addPlayers(manager, clubId, newcomers) : [];
  if (failed(added)) return added;
  const [byId, byName] = (['id', 'nameKey'] as const).map(
    (key) => new Map([...roster, ...added].map((row) => [row[key], row])),
  );
  const players = entries.map(({ player, name = '' }) =>
    player ? byId?.get(player) : byName?.get(nameKeyOf(name)),
  );
  return players.every((player) => player !== undefined) ? players : notFound("player on this club's roster");
}

/** A bracket is drawn once, so it has no room for latecomers. */
function ifBracketIsDrawn(sheet: Sheet): Done {
  return sheet.published.some((round) => isKnockout(sheet, round))
    ? conflict('bracket-drawn', 'The knockout has begun, so nobody else can enter.')
    : undefined;
}

function firstRepeated(entries: NewEntrant[]): string | undefined {
  const seen = new Set<string>();
  return entries.find(({ name }) => name !== undefined && seen.size === seen.add(nameKeyOf(name)).size)?.name;
}

function ifDivisionIsNeeded({ head, published, entrants }: Sheet, name: string): Done {
  const isDivided = entrants.some(({ division }) => division !== entrants[0]?.division);
  return head.settings.format === 'league' && published.length > 0 && isDivided
    ? conflict('division-needed', `The league has begun. Say which division ${name} is to join.`)
    : undefined;
}

/** All of them or none. One who is in already, or has dropped, stays as they are. */
export async function enterPlayers(
  manager: EntityManager,
  sheet: Sheet,
  entries: NewEntrant[],
  rated?: Rated,
): Promise<Done> {
  const repeated = firstRepeated(entries);
  if (repeated) return conflict('entered-twice', `"${repeated}" is in the list twice.`);
  const players = await playersFor(manager, sheet.head.clubId, entries);
  if (failed(players)) return players;

  const entered = new Set(sheet.entrants.map(({ playerId }) => playerId));
  const last = sheet.entrants.at(-1)?.position ?? 0;
  const newcomers: EntrantRecord[] = [];
  for (const [
    index,
    { id: playerId, name, guestId, formerGuestId, homeClub, startingRating },
  ] of players.entries()) {
    if (entered.has(playerId)) continue;
    entered.add(playerId);
    const { club, side = null, rating, division } = entries[index] as NewEntrant;
    const unplaced = division === undefined && ifDivisionIsNeeded(sheet, name);
    if (unplaced) return unplaced;
    newcomers.push({
      id: randomUUID(),
      competitionId: sheet.head.id,
      playerId,
      name,
      guestId,
      side,
      division: division ?? 1,
      club: club ?? homeClub,
      rating: rating ?? rated?.get(playerId) ?? startingRating,
      position: last + newcomers.length + 1,
      dropped: false,
      checkedIn: false,
      tieRank: null,
      halfPointByes: [],
      place: null,
      hasLeftClub: Boolean(formerGuestId),
      ...newEntrantKeys(),
    });
  }
  const [first] = newcomers;
  if (!first) return undefined;
  const obstacle = ifFinished(sheet) ?? ifBracketIsDrawn(sheet);
  if (obstacle) return obstacle;
  if (entered.size > COMPETITION_LIMITS.entrants) {
    return conflict('too-many-entrants', `The limit is ${COMPETITION_LIMITS.entrants} entrants.`);
  }
  sheet.entrants.push(...newcomers);
  const who = newcomers.length === 1 ? mention(first.playerId) : counted(newcomers.length, 'player');
  return sheet.note('players-entered', `Entered ${who}${sheet.published.length > 0 ? ' late' : ''}.`);
}

/** An organiser who enters somebody who dropped, or was dropped as absent, brings them back. */
export function enterOrBringBack(entries: NewEntrant[], rated: Rated): Change {
  return async (sheet, manager) => {
    const dropped = sheet.entrants.filter((entrant) => entrant.dropped);
    const byId = new Map(dropped.map((entrant) => [entrant.playerId, entrant]));
    const byName = new Map(dropped.map((entrant) => [nameKeyOf(entrant.name), entrant]));
    for (const { player, name = '', ...details } of entries) {
      const entrant = player ? byId.get(player) : byName.get(nameKeyOf(name));
      if (!entrant) continue;
      const obstacle =
        reinstate(sheet, entrant) ?? ifBracketIsDrawn(sheet) ?? changeEntrant(sheet, entrant.id, details);
      if (obstacle) return obstacle;
      entrant.checkedIn ||= sheet.entrants.some(({ checkedIn }) => checkedIn);
    }
    return enterPlayers(manager, sheet, entries, rated);
  };
}

export function obstacleToSigningUp({ head }: Sheet, caller: Caller): Done {
  const { status, settings, visibility, clubId, entrantCount, arrangements } = head;
  if (!hasRole(caller, clubId, visibility === 'private' ? 'organiser' : 'member') || status === 'draft') {
    return forbidden('not-invited', 'Only an organiser can enter you in this competition.');
  }
  if (status !== 'open' && !(status === 'running' && settings.format === 'ladder')) {
    return conflict('sign-up-closed', 'Sign-up has closed. An organiser may still enter you.');
  }
  return entrantCount >= (arrangements.maxEntrants ?? Infinity)
    ? conflict('full', `All ${arrangements.maxEntrants} places are taken.`)
    : undefined;
}

export function signUp(caller: Caller, { side }: SignUp, rated: Rated): Change {
  return async (sheet, manager, { me }) => {
    const obstacle = obstacleToSigningUp(sheet, caller);
    if (me || obstacle) return me && sheet.head.status !== 'draft' ? undefined : obstacle;
    const player = await playerFor(manager, sheet.head.clubId, caller.guest?.id ?? '');
    if (!player)
      return conflict('not-on-roster', "You have no place on the club's roster. Ask an organiser.");
    // A newcomer starts in the lowest division.
    const division = sheet.entrants.reduce((lowest, each) => Math.max(lowest, each.division), 1);
    return enterPlayers(manager, sheet, [{ player: player.id, side, division }], rated);
  };
}

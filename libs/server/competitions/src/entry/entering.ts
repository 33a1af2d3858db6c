import { nameKey } from '@sandtable/competition';
import { addPlayers, lockClub, mention, PlayerRow } from '@sandtable/server-identity';
import { conflict, failed, malformedField, notFound, type Failure } from '@sandtable/server-platform';
import { randomUUID } from 'node:crypto';
import { counted } from '@sandtable/battle';
import type { EntityManager } from 'typeorm';
import { COMPETITION_LIMITS } from '../limits';
import { ifFinished, type Change, type Done } from '../model/change';
import { newEntrantKeys } from '../model/keys';
import type { EntrantRecord, LoadedCompetition } from '../model/loaded-competition';
import type { Rated } from '../ratings/club-ratings';
import { changeEntrant, reinstate } from './entrants';
import type { NewEntrant } from './entry.shapes';
import { ifBracketIsDrawn } from '../model/obstacles';
import { peopleOf } from '../model/pairs';
import { addPartner, alreadyEntered, enteredPlayers } from './partners';

/** The roster player for each entry, in order. New names join the roster. */
export async function playersFor(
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
    name === undefined || known.has(nameKey(name)) ? [] : [{ name, homeClub: club }],
  );
  const added = newcomers.length > 0 ? await addPlayers(manager, clubId, newcomers) : [];
  if (failed(added)) return added;
  const [byId, byName] = (['id', 'nameKey'] as const).map(
    (key) => new Map([...roster, ...added].map((row) => [row[key], row])),
  );
  const players = entries.map(({ player, name = '' }) =>
    player ? byId?.get(player) : byName?.get(nameKey(name)),
  );
  return players.every((player) => player !== undefined) ? players : notFound("player on this club's roster");
}

function firstRepeated(entries: NewEntrant[]): string | undefined {
  const seen = new Set<string>();
  return entries.find(({ name }) => name !== undefined && seen.size === seen.add(nameKey(name)).size)?.name;
}

function ifDivisionIsNeeded({ format, published, entrants }: LoadedCompetition, name: string): Done {
  const isDivided = entrants.some(({ division }) => division !== entrants[0]?.division);
  return format.hasDivisions && format.hasFixtures && published.length > 0 && isDivided
    ? conflict('division-needed', `The league has begun. Say which division ${name} is to join.`)
    : undefined;
}

/** All of them or none. One who is in already, or has dropped, stays as they are. */
export async function enterPlayers(
  manager: EntityManager,
  competition: LoadedCompetition,
  entries: NewEntrant[],
  rated?: Rated,
): Promise<Done> {
  const withPartners = entries.filter(
    ({ partner, partnerName }) => partner !== undefined || partnerName !== undefined,
  );
  const everybody = [
    ...entries,
    ...withPartners.map(({ partner, partnerName }) => ({ player: partner, name: partnerName })),
  ];
  const repeated = firstRepeated(everybody);
  if (repeated) return conflict('entered-twice', `"${repeated}" is in the list twice.`);
  const found = await playersFor(manager, competition.record.clubId, everybody);
  if (failed(found)) return found;
  const players = found.slice(0, entries.length);
  const obstacle = addEntrants(competition, entries, players, rated);
  if (obstacle || withPartners.length === 0) return obstacle;

  const entered = enteredPlayers(competition);
  const byPlayer = new Map(competition.entrants.map((entrant) => [entrant.playerId, entrant]));
  for (const [index, entry] of withPartners.entries()) {
    const [player, partner] = [players[entries.indexOf(entry)], found[entries.length + index]] as [
      PlayerRow,
      PlayerRow,
    ];
    const entrant = byPlayer.get(player.id);
    const refusal = entrant
      ? addPartner(competition, entrant, partner, entered)
      : alreadyEntered(player.name);
    if (refusal) return refusal;
  }
  return undefined;
}

function addEntrants(
  competition: LoadedCompetition,
  entries: NewEntrant[],
  players: PlayerRow[],
  rated?: Rated,
): Done {
  const entered = enteredPlayers(competition);
  const last = competition.entrants.at(-1)?.position ?? 0;
  const newcomers: EntrantRecord[] = [];
  for (const [
    index,
    { id: playerId, name, guestId, formerGuestId, homeClub, startingRating },
  ] of players.entries()) {
    if (entered.has(playerId)) continue;
    entered.add(playerId);
    const { club, side = null, rating, division } = entries[index] as NewEntrant;
    const unplaced = division === undefined && ifDivisionIsNeeded(competition, name);
    if (unplaced) return unplaced;
    newcomers.push({
      id: randomUUID(),
      competitionId: competition.record.id,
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
  const obstacle = ifFinished(competition) ?? ifBracketIsDrawn(competition);
  if (obstacle) return obstacle;
  if (competition.entrants.length + newcomers.length > COMPETITION_LIMITS.entrants) {
    return conflict('too-many-entrants', `The limit is ${COMPETITION_LIMITS.entrants} entrants.`);
  }
  competition.entrants.push(...newcomers);
  const who = newcomers.length === 1 ? mention(first.playerId) : counted(newcomers.length, 'player');
  return competition.note(
    'players-entered',
    `Entered ${who}${competition.published.length > 0 ? ' late' : ''}.`,
  );
}

/** An organiser who enters somebody who dropped, or was dropped as absent, brings them back. */
export function enterOrBringBack(entries: NewEntrant[], rated: Rated): Change {
  return async (competition, manager) => {
    const dropped = competition.entrants.filter((entrant) => entrant.dropped);
    const byId = new Map(dropped.map((entrant) => [entrant.playerId, entrant]));
    const byName = new Map(dropped.map((entrant) => [nameKey(peopleOf(entrant)[0].name), entrant]));
    for (const { player, name = '', ...details } of entries) {
      const entrant = player ? byId.get(player) : byName.get(nameKey(name));
      if (!entrant) continue;
      const obstacle =
        reinstate(competition, entrant) ??
        ifBracketIsDrawn(competition) ??
        changeEntrant(competition, entrant.id, details);
      if (obstacle) return obstacle;
      entrant.checkedIn ||= competition.entrants.some(({ checkedIn }) => checkedIn);
    }
    return enterPlayers(manager, competition, entries, rated);
  };
}

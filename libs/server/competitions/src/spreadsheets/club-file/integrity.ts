import { formatOf, isHalfPointBye, isOpen, nameKey, playersOf } from '@sandtable/competition';
import { hasRepeat, listFaults, planFaults, scoreFaults, teamFaults, type Faults } from './event-faults';
import type { CompetitionPart, FiledClub } from './format';
import { friendlyFaults } from './friendlies';

/** A report needs its reporter and an open game, and is either waiting for an answer or disputed. */
function hasStrayReport(game: CompetitionPart['rounds'][number]['games'][number]): boolean {
  const isPending = game.claimedAt !== null || game.disputeNote !== null;
  return game.claim ? !game.claimedBy || !isPending || !isOpen(game) : game.claimedBy !== null || isPending;
}

function roundFaults({ entrants, teams, rounds, settings }: CompetitionPart): Faults {
  const known = new Set(entrants.map(({ id }) => id));
  const seeded = settings.teams ? new Set(teams.map(({ id }) => id)) : known;
  const { isKnockout, hasSetRounds } = formatOf(settings.format);
  return rounds.flatMap(({ number, stage, seeds, games }, index) => {
    const players = games.flatMap(playersOf);
    const previous = rounds[index - 1]?.stage;
    const startsBracket = stage === 'cut' ? previous !== 'cut' : isKnockout && index === 0;
    return [
      number !== index + 1 && 'its rounds are not numbered in order',
      stage === 'cut'
        ? !hasSetRounds && 'only a Swiss has a cut'
        : previous === 'cut' && 'a Swiss round follows its cut',
      startsBracket && seeds.length < 2 && `round ${number} starts a knockout with no seeds`,
      (players.some((id) => !known.has(id)) || seeds.some((id) => !seeded.has(id))) &&
        `round ${number} names somebody who is not an entrant`,
      (hasRepeat(players) || hasRepeat(seeds)) && `round ${number} has a player twice`,
      games.some(hasStrayReport) && `round ${number} has a report that does not fit its game`,
      hasRepeat(games.map((game) => game.number)) && `round ${number} has two games with one number`,
      games.some((game) => game.second === null && game.result !== null && !isHalfPointBye(game)) &&
        `round ${number} has a bye with a result`,
    ];
  });
}

function competitionFaults(
  competition: CompetitionPart,
  roster: Set<string>,
  rulesets: readonly string[],
  ownGames: readonly string[],
): Faults {
  const { entrants, ruleset, savedScenarios, arrangements, rounds, waiting } = competition;
  const people = entrants.flatMap(({ playerId, partnerId }) =>
    partnerId ? [playerId, partnerId] : [playerId],
  );
  const isOwnGame = ownGames.includes(ruleset);
  const saved = savedScenarios.map(({ savedId }) => savedId);
  const chosen = [...arrangements.scenarios, ...rounds.flatMap(({ scenario }) => scenario ?? [])];
  return [
    !isOwnGame && !rulesets.includes(ruleset) && `this server does not have its game, "${ruleset}"`,
    people.some((id) => !roster.has(id)) && 'an entrant is not on the roster',
    hasRepeat(people) && 'a player is entered twice',
    waiting.some(({ playerId }) => playerId && !roster.has(playerId)) &&
      'its waiting list names a place that is not on the roster',
    hasRepeat(saved) && 'a scenario is there twice',
    chosen.some(({ savedScenario }) => savedScenario !== null && !saved.includes(savedScenario)) &&
      'a scenario is missing',
    ...planFaults(competition, isOwnGame),
    ...roundFaults(competition),
    ...teamFaults(competition),
    ...listFaults(competition),
    ...scoreFaults(competition),
  ].map((fault) => fault && `${competition.name}: ${fault}.`);
}

function rankingFaults({ rankings, competitions }: FiledClub['head'], games: readonly string[]): Faults {
  const known = new Set(competitions);
  return rankings.flatMap(({ plan: { name, ruleset, events } }) => [
    ruleset !== null &&
      !games.includes(ruleset) &&
      `${name}: this server does not have its game, "${ruleset}".`,
    events.some(({ competition }) => !known.has(competition)) &&
      `${name}: it counts an event that is not in the file.`,
  ]);
}

/** The first way in which parts that are each well formed do not fit together. */
export function firstFault(
  { head, competitions }: Pick<FiledClub, 'head' | 'competitions'>,
  rulesets: readonly string[],
): string | undefined {
  const all = [...competitions.values()];
  const roster = head.players.map(({ id }) => id);
  const battles = head.battles.map(({ id }) => id);
  const ownGames = head.games.map(({ id }) => id);
  const contenders = all.flatMap(({ entrants, teams }) => [...entrants, ...teams].map(({ id }) => id));
  const linked = all.flatMap(({ rounds }) =>
    rounds.flatMap(({ games }) => games.flatMap(({ battleId }) => battleId ?? [])),
  );
  const [knownPlayers, knownBattles] = [new Set(roster), new Set(battles)];
  return [
    hasRepeat([...roster, ...head.competitions, ...battles, ...ownGames, ...contenders]) &&
      'Two things have the same id.',
    hasRepeat(head.players.map(({ name }) => nameKey(name))) && 'Two players have the same name.',
    hasRepeat(head.games.map(({ name }) => nameKey(name))) &&
      "Two of the club's own games have the same name.",
    linked.some((id) => !knownBattles.has(id)) && 'A game names a battle that is not in the file.',
    hasRepeat(linked) && 'Two games name the same battle.',
    ...all.flatMap((competition) => competitionFaults(competition, knownPlayers, rulesets, ownGames)),
    ...friendlyFaults(head, [...rulesets, ...ownGames]),
    ...rankingFaults(head, [...rulesets, ...ownGames]),
  ].find((fault) => typeof fault === 'string');
}

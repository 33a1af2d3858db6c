// What the mutations would have refused of a competition's plan, lists, scores and teams.
import {
  boardChoice,
  choose,
  formatOf,
  GAME_SIDES,
  matchNumberOf,
  nameKey,
  playersOf,
  rescored,
  scoringOf,
  scoringProblem,
  tidiedList,
  type Choices,
  type TeamRules,
} from '@sandtable/competition';
import type { FiledMatch } from './event-format';
import type { CompetitionPart } from './format';

/** Each is the rest of a sentence, or says that there is no fault. */
export type Faults = (string | false | undefined)[];

export const hasRepeat = (values: readonly unknown[]): boolean => new Set(values).size < values.length;

export function planFaults(competition: CompetitionPart, isOwnGame: boolean): Faults {
  const { settings, arrangements, visibility, entrants } = competition;
  const { doubles, registration, entryOpensAt, entryClosesAt, createBattles, scenarios } = arrangements;
  const scoring = scoringProblem(settings);
  return [
    isOwnGame && (createBattles || scenarios.length > 0) && "a club's own game has no battles or scenarios",
    registration === 'anyone' && visibility !== 'public' && 'anyone may enter it, but it is not public',
    (entryOpensAt ?? -1) >= (entryClosesAt ?? Infinity) && 'its entry closes before it opens',
    settings.teams?.size === 1 && 'its teams have one player each',
    !!settings.teams && formatOf(settings.format).hasChallenges && 'a ladder has no teams',
    !!settings.teams && !!doubles && 'it is for both teams and doubles',
    !!doubles && !!arrangements.rated && 'doubles cannot be rated',
    !doubles && entrants.some(({ partnerId }) => partnerId) && 'it has a pair, but is for single players',
    scoring && `its scoring does not work. ${scoring}`,
  ];
}

export function listFaults({ entrants }: CompetitionPart): Faults {
  const armies = entrants.flatMap(({ army }) => army ?? []);
  return [
    armies.some(({ form, text }) => (form === 'text' ? !tidiedList(text ?? '') : text !== null)) &&
      'an army list has no text, or has text that it should not',
  ];
}

export function scoreFaults({ settings, entrants, rounds }: CompetitionPart): Faults {
  const scoring = scoringOf(settings);
  const keys = new Set([...scoring.eventScores, ...scoring.removedEventScores].map(({ key }) => key));
  const known = new Set<string | null>([null, ...entrants.map(({ id }) => id)]);
  const cards = entrants.flatMap(({ id, scorecard }) => (scorecard ? [{ ...scorecard, id }] : []));
  const inRange = rescored(
    scoring,
    scoring,
    rounds.flatMap(({ games }) => games.flatMap(({ result }) => result ?? [])),
    cards.map(({ marks, votes }) => ({
      marks,
      adjustments: [],
      votes: votes.map((vote) => ({ ...vote, to: vote.to.map(String) })),
    })),
  );
  return [
    !inRange.ok && inRange.message.replace(' already', '').replace(/\.$/, ''),
    ...cards.flatMap(({ id, marks, votes }) => [
      [...marks, ...votes].some(({ score }) => !keys.has(score)) && 'a mark or a vote is for no score of its',
      (hasRepeat(marks.map(({ score }) => score)) ||
        hasRepeat(votes.map(({ score, round }) => `${score} ${round}`))) &&
        'a mark or a vote is given twice',
      votes.some(({ to }) => to.some((each) => !known.has(each))) &&
        'a vote names somebody who is not an entrant',
      votes.some(({ to }) => to.includes(id) || hasRepeat(to.filter(Boolean))) &&
        'a vote names its own voter, or somebody twice',
    ]),
  ];
}

/** Whether captains could have made these choices, and would still have one to make. */
function canBeChosen({ lineups, choices }: FiledMatch): boolean {
  let made: Choices = [];
  for (const [index, step] of (choices ?? []).entries()) {
    for (const side of GAME_SIDES) {
      const choice = step[side];
      const verdict = choice && choose(lineups, made, { ...choice, side, step: index + 1 });
      if (verdict && !verdict.ok) return false;
      made = verdict?.value ?? made;
    }
  }
  return boardChoice(lineups, made).step !== null;
}

function matchFaults(
  rules: TeamRules,
  { number, matches, games }: CompetitionPart['rounds'][number],
  teams: Set<string>,
  entrants: Set<string>,
): Faults {
  const sides = matches.flatMap(playersOf);
  const lined = ({ lineups }: FiledMatch): string[] => [...lineups.first, ...lineups.second];
  const byNumber = new Map(matches.map((match) => [match.number, match]));
  const isBoard = (game: (typeof games)[number]): boolean => {
    const match = byNumber.get(matchNumberOf(rules, game));
    return !!match && !match.choices && playersOf(game).every((id) => lined(match).includes(id));
  };
  const isUnfit = (match: FiledMatch): boolean =>
    hasRepeat(lined(match)) ||
    lined(match).some((id) => !entrants.has(id)) ||
    GAME_SIDES.some((side) => match.lineups[side].length > (match[side] ? rules.size : 0));
  return [
    sides.some((id) => !teams.has(id)) && 'names a team that is not in the file',
    hasRepeat(sides) && 'has a team twice',
    byNumber.size < matches.length && 'has two matches with one number',
    matches.some(isUnfit) && 'has a line-up that does not fit its match',
    matches.some((match) => match.choices && !canBeChosen(match)) &&
      'has a choice that no captain could make',
    !games.every(isBoard) && 'has a game that is a board of no match',
  ].map((fault) => fault && `round ${number} ${fault}`);
}

export function teamFaults({ settings, teams, entrants, rounds }: CompetitionPart): Faults {
  const rules = settings.teams;
  if (!rules) {
    const hasTeams = teams.length > 0 || rounds.some(({ matches }) => matches.length > 0);
    return [hasTeams && 'it has teams, but is for single players'];
  }
  const [teamIds, known] = [new Set(teams.map(({ id }) => id)), new Set(entrants.map(({ id }) => id))];
  const members = teams.flatMap((team) => team.members);
  return [
    hasRepeat(teams.map(({ name }) => nameKey(name))) && 'two teams have the same name',
    members.some((id) => !known.has(id)) && 'a team has somebody who is not an entrant',
    hasRepeat(members) && 'a player is in a team twice, or in two',
    teams.some((team) => team.captain && !team.members.includes(team.captain)) &&
      'a captain is not in their team',
    ...rounds.flatMap((round) => matchFaults(rules, round, teamIds, known)),
  ];
}

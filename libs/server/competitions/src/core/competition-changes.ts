import { Injectable } from '@nestjs/common';
import { isOpen, placings } from '@sandtable/competition';
import { audit, type Caller } from '@sandtable/server-identity';
import { allOrNothing, Database, failed, notFound, type Failure } from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import { admit } from '../access/admitting';
import type { CompetitionRequest } from '../access/competition-request';
import { GameBattles } from '../game-battles/game-battles';
import type { Change } from '../model/change';
import { listStateOf, type ListState } from '../model/list-secrecy';
import type { LoadedCompetition } from '../model/loaded-competition';
import { viewerIn } from '../model/viewer';
import { workingCopyOf } from '../model/working-copy';
import { CompetitionCache } from '../store/competition-cache';
import { loadWaiting, lockCompetition } from '../store/loading';
import { rowsIn, saveCompetition, type Snapshot } from '../store/saving';
import { CompetitionNotices } from './competition-notices';
import { CompetitionVersions } from './competition-versions';
import { tidyTeams } from '../model/teams';

/** Final places follow the results. A correction that leaves a game to play opens the competition again. */
function keepPlacings(competition: LoadedCompetition): void {
  const { record } = competition;
  const isUnfinished = (): boolean =>
    competition.games.some(isOpen) || competition.matches.some(({ choices }) => choices);
  if (record.status === 'finished' && isUnfinished()) {
    record.status = 'running';
    competition.note('competition-reopened', 'Reopened the competition, since a game has no result.');
  }
  const placed = record.status === 'finished' ? placings(competition.paired) : [];
  const places = new Map(placed.map(({ entrant, place }) => [entrant, place]));
  for (const rows of [competition.entrants, competition.teams])
    for (const each of rows)
      if (each.place !== null || places.size > 0) each.place = places.get(each.id) ?? null;
  // A player finishes where their team does.
  for (const { members, place, division } of competition.teams)
    if (place !== null) for (const id of members) Object.assign(competition.entrant(id), { place, division });
}

/** Any change may be the one that reveals the lists. The scheduler sees to those that a deadline reveals. */
function noticeReveal(competition: LoadedCompetition, before: ListState): void {
  const { showsLists, rules, progress } = listStateOf({
    ...competition.record,
    currentRound: competition.published.length,
  });
  const wereSecret = before.rules.ask !== 'nothing' && !before.showsLists;
  if (wereSecret && showsLists && (rules.reveal !== 'deadline' || progress.isRevealedByOrganiser))
    competition.notices.push({ event: 'listsRevealed' });
}

/** The only way to change a competition. It checks no permission. */
@Injectable()
export class CompetitionChanges {
  /** Other modules' steps, for what follows from any change. They alter the competition before it is stored. */
  readonly beforeStoring: ((manager: EntityManager, competition: LoadedCompetition) => Promise<void>)[] = [];

  constructor(
    private readonly database: Database,
    private readonly cache: CompetitionCache,
    private readonly battles: GameBattles,
    private readonly versions: CompetitionVersions,
    private readonly notices: CompetitionNotices,
  ) {}

  async apply(
    id: string,
    caller: Caller | null,
    change: Change,
    key?: CompetitionRequest['key'],
  ): Promise<LoadedCompetition | Failure> {
    const changed = await allOrNothing(this.database.manager, async (manager) => {
      await lockCompetition(manager, id);
      const shared = (await this.cache.currentIn(manager, id))?.competition;
      if (!shared) return notFound('competition');
      const admission = await admit(manager, { id, key });
      const touched = change.onlyGame
        ? { gameId: change.onlyGame, entrantId: admission?.entrantId }
        : undefined;
      const competition = workingCopyOf(shared, touched);
      // Who among them is a member is not the competition's own affair, so the shared copy does not follow it.
      if (shared.waiting.length > 0) competition.waiting = await loadWaiting(manager, shared.record);
      const viewer = viewerIn(competition, caller, admission);
      // A name whose link is in use is not to be had from the hall.
      if (viewer.me && viewer.admission?.link === 'entrant') viewer.me.keyTaken = true;
      const lists = listStateOf(competition.record);
      const refusal = await change(competition, manager, viewer);
      if (refusal) return refusal;
      noticeReveal(competition, lists);
      return this.store(manager, competition, caller, rowsIn(shared));
    });
    if (failed(changed)) return changed;
    await this.battles.followUp(changed);
    this.versions.announce(id);
    return changed;
  }

  /** Stores a competition with its lines of the audit trail and its notices. A new one has no snapshot. */
  async store(
    manager: EntityManager,
    competition: LoadedCompetition,
    actor: Caller | null,
    before?: Snapshot,
  ): Promise<LoadedCompetition> {
    for (const step of this.beforeStoring) await step(manager, competition);
    tidyTeams(competition);
    keepPlacings(competition);
    await saveCompetition(manager, competition, before);
    const { id: subjectId, clubId } = competition.record;
    await audit(
      manager,
      competition.notes.map((note) => ({ ...note, clubId, subjectId, actor })),
    );
    await this.notices.publish(manager, competition, actor?.guest?.id);
    return competition;
  }
}

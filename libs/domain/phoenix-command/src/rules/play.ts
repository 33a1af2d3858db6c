import { rememberingLast, type Dice } from '@sandtable/battle';
import type { Battlefield, BattlefieldFor } from '../battlefield/battlefield';
import type { Event } from '../schemas/events';
import type { Task } from '../schemas/tasks';
import type { Figure, Unit } from '../schemas/view';
import { evolve } from '../state/evolve';
import { figureOf, membersOf, unitOf, type State } from '../state/state';

/** One order being carried out. Each event takes effect at once, so the next rule sees the table as it is. */
export class Play {
  /** A working copy. Rules may replace a task's fields, but never change what a field holds. */
  agenda: Task[];
  private readonly events: Event[] = [];
  private readonly fieldOf: BattlefieldFor;

  constructor(
    public state: State,
    readonly dice: Dice,
    battlefieldFor: BattlefieldFor,
    private readonly witness?: (event: Event) => void,
  ) {
    this.agenda = state.agenda.map((task) => ({ ...task }));
    this.fieldOf = rememberingLast(battlefieldFor);
  }

  get field(): Battlefield {
    return this.fieldOf(this.state);
  }

  unit(id: string): Unit {
    return unitOf(this.state, id);
  }

  figure(id: string): Figure {
    return figureOf(this.state, id);
  }

  members(unit: string): Figure[] {
    return membersOf(this.state, unit);
  }

  emit(event: Event): void {
    this.events.push(event);
    this.witness?.(event);
    this.state = evolve(this.state, event);
  }

  /** Even when nothing comes of a secret, the player has learnt something, and needs consent to take the order back. */
  consultSecret(): void {
    if (!this.events.some(({ type }) => type === 'SecretConsulted')) this.emit({ type: 'SecretConsulted' });
  }

  drop(task: Task): void {
    this.agenda = this.agenda.filter((each) => each !== task);
  }

  /** Everything that happened, and last whatever is left waiting. */
  finish(): Event[] {
    const saved = this.state.agenda;
    const isUnchanged =
      this.agenda.length === saved.length && JSON.stringify(this.agenda) === JSON.stringify(saved);
    if (!isUnchanged) this.emit({ type: 'AgendaSaved', tasks: this.agenda });
    return this.events;
  }
}

import { successesAs, type Dice, type Refusal, type Roll, type Side } from '@sandtable/battle';
import type { Battlefield } from '../battlefield/battlefield';
import type { Event } from '../schemas/events';
import type { Unit } from '../schemas/forces';
import type { State } from '../schemas/state';
import { evolve } from '../state/evolve';
import { unitOf } from './forces';
import type { DicePool } from './pools';

/** An order's handler either refuses before anything has happened, or emits what happens. */
export type Ruling = Refusal | undefined;

export type Handler<Given> = (play: Play, side: Side, order: Given) => Ruling;

/** What a roll's successes are called, and whether its sixes matter too. */
interface Reading {
  successes: string;
  sixes: boolean;
}

const PLAIN_READING: Reading = { successes: 'successes', sixes: false };

/** The working-out of one order. Each event is folded as it is emitted, so later rules see its effect. */
export class Play {
  readonly events: Event[] = [];

  constructor(
    public state: State,
    private readonly dice: Dice,
    readonly battlefield: Battlefield,
    private readonly witness?: (event: Event) => void,
  ) {}

  emit(event: Event): undefined {
    this.events.push(event);
    this.witness?.(event);
    this.state = evolve(this.state, event);
  }

  unit(id: string): Unit {
    return unitOf(this.state, id);
  }

  /** Dice whose faces are read or added up. */
  roll(side: Side, purpose: string, count: number): Roll {
    return this.dice.roll({ side, purpose, die: 'd6', count });
  }

  /** Dice that are counted for successes. Those `about` a hidden unit are its owner's secret. */
  test(
    side: Side,
    purpose: string,
    { dice, target, modifiers }: DicePool,
    about?: Unit,
    reading = PLAIN_READING,
  ): Roll {
    const needs = { test: 'atLeast', target } as const;
    return this.dice.roll({
      side,
      purpose,
      die: 'd6',
      count: dice,
      modifiers,
      needs,
      counts: () => [
        successesAs(reading.successes, 'd6', needs),
        ...(reading.sixes && target < 6 ? [{ name: 'sixes', faces: [6] }] : []),
      ],
      secret: about?.hidden ?? false,
      keeper: about?.side,
    });
  }
}

import * as z from 'zod';
import type { Roll } from '../dice/roll';
import type { Game } from './ruleset';
import { sideSchema } from './seat-schemas';
import type { BySide, Side } from './seats';

export const combatantSchema = z
  .object({
    id: z.string().describe('Its id in the game.'),
    side: sideSchema.describe('Whose it is.'),
    name: z.string().describe('Its name.'),
    role: z
      .enum(['model', 'team', 'support'])
      .meta({
        id: 'CombatantRole',
        description: 'One model, several that act together, or off-table support.',
      })
      .describe('What sort of thing it is.'),
    team: z
      .string()
      .nullable()
      .describe('For a model, the team that it belongs to at this moment, if the game has teams.'),
    profile: z.string().describe('What it is, such as "Panther".'),
    condition: z
      .enum(['sound', 'shaken', 'broken', 'lost'])
      .meta({ id: 'CombatantCondition', description: 'How fit something is to fight, in any game.' })
      .describe('How it stands.'),
    status: z
      .string()
      .describe('The same in the rulebook\'s words, such as "suppressed". Empty if all is well.'),
  })
  .meta({ id: 'Combatant', description: 'A part of a force, in terms that every game shares.' });

export const formationSchema = combatantSchema
  .pick({ id: true, side: true, name: true })
  .meta({ id: 'Formation', description: 'Several teams under one command, such as a squad.' });

export const eventKindSchema = z
  .enum(['sequence', 'command', 'movement', 'fire', 'loss', 'morale', 'sighting', 'objective', 'referee'])
  .meta({ id: 'EventKind', description: 'What an event is about, in any game.' });

export const mannerSchema = z
  .enum(['fire', 'reaction', 'artillery', 'melee'])
  .meta({ id: 'AttackManner', description: "How an attack was made. A reaction comes in the enemy's move." });

export const rollKindSchema = z
  .enum(['attack', 'defence', 'command', 'morale'])
  .meta({ id: 'RollKind', description: 'What dice were rolled for, in any game.' });

export const missedKindSchema = z
  .enum(['command', 'shot'])
  .meta({ id: 'MissedChanceKind', description: 'Command resources left unspent, or a shot not taken.' });

export type Combatant = z.infer<typeof combatantSchema>;
export type Formation = z.infer<typeof formationSchema>;
export type EventKind = z.infer<typeof eventKindSchema>;
export type RollKind = z.infer<typeof rollKindSchema>;

/** In hundredths of an inch from the north-west corner. On a real table there are none. */
export interface Place {
  x: number;
  y: number;
}

/** One value for each side. */
export type Measure = BySide<number> & { name: string };

/** Where an event goes in a timeline. It is read from the event alone, so it is safe under fog. */
export interface Topic {
  kind: EventKind;
  /** For an event that names a side. Otherwise its side is that of `about`. */
  side?: Side;
  /** The combatants that took part, the one who acted first. */
  about: string[];
  /** A turn, or a part of one, begins with this event. A part is titled after its side or its unit. */
  opens?: { turn: number } | { part: string; side?: Side; unit?: string };
}

interface Facts {
  /** `path` is empty on a real table. */
  Moved: { piece: string; path: Place[]; forced: boolean };
  Attacked: {
    by: string;
    /** Null for a spot on the ground. */
    target: string | null;
    from: Place | null;
    to: Place | null;
    manner: z.infer<typeof mannerSchema>;
    /** Each success is a hit. */
    roll: Roll;
    /** The advantages that the attacker had earned, each as a phrase such as "from ambush". */
    edges: string[];
  };
  /** `harm` is the share of a fresh model that it takes away, from 0 to 1. `effect` is in the rulebook's words. */
  Harmed: { piece: string; by: string; at: Place | null; harm: number; effect: string };
  Blast: { at: Place | null; radius: number; smoke: boolean };
  /** `cause` follows "was" or "were", or stands alone: "dispersed". A `violent` loss is the work of whoever last harmed it. */
  Lost: { piece: string; at: Place | null; cause: string; violent: boolean };
  /** `piece` is null for the army as a whole. */
  Morale: { piece: string | null; at: Place | null; worse: boolean; words: string };
  Resource: { name: string; gained?: number; spent?: number; wasted?: number };
  /** `what` follows the name of the piece, or else of the side: "let 2 CP go unspent". */
  Missed: { kind: z.infer<typeof missedKindSchema>; piece: string | null; amount: number; what: string };
  Objective: { name: string };
  /** How good each face would have been for the roller, lowest face first: from 0 to 1, in sixths. */
  Rolled: { roll: Roll; kind: RollKind; worth: number[] };
}

/** Something that happened, in terms that every game shares. `side` is who did it, or who suffered it. */
export type Fact = { [Type in keyof Facts]: { type: Type; side: Side } & Facts[Type] }[keyof Facts];

export interface Circumstances<G extends Game> {
  before: G['state'];
  after: G['state'];
  /** The game's events that came before this one in its entry. */
  earlier: readonly G['event'][];
}

/** A mapped table as one viewer knows it. `Table` is the battlefield's, which the kernel does not know. */
export interface Sketch<Table = unknown> {
  table: Table;
  objectives: { name: string; at: Place; holder: Side | null }[];
}

/** Who belongs to whom, which can change during a battle. */
export interface Organisation<G extends Game> {
  formations(view: G['view']): Formation[];
  /** Lowest first: for a model its team and that team's formations, and for a team its formations. */
  groupsOf(known: G['state'] | G['view'], id: string): readonly string[];
  /** Undefined for anything but a model. */
  teamOf(state: G['state'], id: string): string | undefined;
  /** The team that leads the unit in which a model acts. It is not the model's own while teams are merged. */
  actsWith(state: G['state'], model: string): string;
}

/** What a game tells the after-action review, which knows no rules. */
export interface Reviewing<G extends Game = Game> {
  /** Whose game it is, as a sentence for the foot of a report. */
  credit: string;
  /** What the rulebook calls one model: "unit", "figure". */
  model: string;
  forces(view: G['view']): Combatant[];
  /** For a game with teams. */
  organisation?: Organisation<G>;
  /** Null on a real table. */
  sketch(view: G['view']): Sketch | null;
  topic(event: G['event']): Topic;
  facts(event: G['event'], circumstances: Circumstances<G>): Fact[];
  /** For charts: strength first, then morale, then whatever else. They may count secrets. */
  measures(state: G['state']): Measure[];
  /** The command resources in hand, by the names that `Resource` facts use. */
  resources(state: G['state']): Measure[];
  /** How well each side stands, from 0 (beaten) to 1 (untouched). */
  prospects(state: G['state']): BySide<number>;
  /** Blue's chance to win, with every secret known. Without it, the review goes by the gap in prospects. */
  chance?(state: G['state']): number;
}

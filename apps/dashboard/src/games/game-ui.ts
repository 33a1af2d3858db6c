import type {
  Answer,
  BySide,
  CommonOrder,
  PromptBase,
  Ruleset,
  RulesetOutline,
  Seat,
  Side,
  Typed,
} from '@sandtable/battle';
import type { Point, Pose, Table } from '@sandtable/battlefield';
import type { Cast } from '@sandtable/review';
import type { ComponentType, ReactNode } from 'react';
import type { Download } from '../api/download';
import type { Wire } from '../api/wire';
import type { Tabletop } from './tabletop';

/** A game's types, as the dashboard meets them. */
export interface GameTypes {
  view: unknown;
  prompt: PromptBase;
  event: Typed;
  /** Orders and corrections, which may leave their defaults out. */
  order: Typed;
}

export type OrderOutcome =
  | { accepted: true }
  /** The page already shows `message`. It is null if the player backed out, or another order was on its way. */
  | { accepted: false; message: string | null };

/** Sends an order exactly once, however often the connection drops. It never rejects. */
export type GiveOrder<Order extends Typed = Typed> = (
  order: Order | CommonOrder,
  extras?: { reason?: string; answers?: Answer[] },
) => Promise<OrderOutcome>;

/** What an event looks like on the map. It is read from the event as its viewer was told it. */
export type Effect =
  | { type: 'move'; piece: string; path: readonly (Point & { facing?: number | null })[] }
  | { type: 'shot'; piece: string; target: string | Point; hit: boolean }
  | { type: 'blast'; piece: string; at: Point; radius: number; smoke: boolean }
  | { type: 'loss'; piece: string }
  /** With no piece it is the army's, and is drawn at the loss that caused it. */
  | { type: 'morale'; piece: string | null; words: string; worse: boolean };

export interface NewsLine {
  side: Side | null;
  text: string;
}

/** What an order that has not been carried out asks of one piece, or of a battery. */
export interface Intent {
  piece: string;
  path?: readonly Point[];
  facing?: number;
  /** Pieces or places to fire at. */
  targets?: readonly (string | Point)[];
  /** Of the blast or the smoke there. */
  radius?: number;
}

/** How a battle is won and how it stands, in its game's words and by its scenario's numbers. */
export interface Victory {
  lastTurn: number;
  /** It follows "To win,", and fits a phone's width. */
  goal: string;
  /** Said in place of the goal when the battle is about to end early. */
  endIsNear?: string;
  /** What the score counts. */
  scoreName: string;
  /** It follows each score. */
  unit: string;
  /** The scores if the battle ended now, and how each is made up. Null until there are any. */
  standing: { scores: BySide<number>; workings: BySide<string> } | null;
  rules: string[];
  objectives: { id: string; name: string; worth: string; holder: Side | null }[];
  /** Its section of the manual. */
  rule: string;
}

export interface GhostProps<T extends GameTypes> {
  view: T['view'];
  id: string;
  pose: Pose;
}

export interface LayersProps<T extends GameTypes> {
  view: T['view'];
  /** Drawn above the game's zones and flags, and under its pieces. */
  children?: ReactNode;
}

export interface ControlsProps<T extends GameTypes, Holder extends Seat = Side> {
  view: T['view'];
  seat: Holder;
  /** The game's own prompts for this seat, required or not. There may be none. */
  prompts: T['prompt'][];
  /** The latest entry. */
  seq: number;
  giveOrder: GiveOrder<T['order']>;
  /** True while an order is on its way. */
  busy: boolean;
}

/** All that the dashboard knows of one game. */
export interface GameUi<T extends GameTypes = GameTypes> {
  ruleset: RulesetOutline;
  /** With its schemas, bots and scenarios, for a review or a lesson. A live battle never loads it. */
  wholeRuleset: Download<Ruleset>;
  wire: Wire;
  /** Null on a real table. */
  tableOf(view: T['view']): Table | null;
  /** The ids of a side's pieces, whose cards take the map's place on a real table. */
  rosterOf(view: T['view'], side: Side): string[];
  /** Whether a side's own view holds anything that its opponent must not see. If not, a shared phone needs no hand-over. */
  keepsSecrets?(view: T['view'], side: Side): boolean;
  /** Labels a shared phone's button for the opponent of `holder`, when they may break in. `view` and `prompts` are the holder's. */
  interruption?(view: T['view'], holder: Side, prompts: T['prompt'][]): string | undefined;
  victoryOf(view: T['view']): Victory;
  tabletop: Tabletop<T['view'], T['event']>;
  effectsOf(event: T['event'], view: T['view']): Effect[];
  /** What a player needs to hear of these events, though it leaves no mark on the map. */
  moreNews?(events: T['event'][], cast: Cast): NewsLine[];
  /** For drawing a hint, or the coach's better order. */
  intentsOf(order: T['order'], view: T['view']): Intent[];
  /** A piece where it would be. */
  PieceGhost: ComponentType<GhostProps<T>>;
  /** SVG in table coordinates, above the terrain. */
  MapLayers: ComponentType<LayersProps<T>>;
  PieceCard: ComponentType<{ view: T['view']; id: string }>;
  SidePanel: ComponentType<{ view: T['view']; side: Side }>;
  /** Goes beside the side's name. */
  SideBadge?: ComponentType<{ view: T['view']; side: Side }>;
  /** Shown to a side while the battle is under way and the map shows the present. */
  Controls?: ComponentType<ControlsProps<T>>;
  /** The same for the umpire, whose `giveOrder` asks for a reason if it is given none. */
  Corrections?: ComponentType<ControlsProps<T, 'umpire'>>;
}

/** Forgets a game's own types. The page only ever hands a game what the server sent for that game. */
export function defineGame<T extends GameTypes>(game: GameUi<T>): GameUi {
  return game as unknown as GameUi;
}

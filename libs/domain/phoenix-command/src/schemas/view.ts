import { sideSchema, viewerSchema } from '@sandtable/battle';
import { edgeSchema, pointSchema, tableSchema } from '@sandtable/battlefield';
import * as z from 'zod';
import { tablesSchema } from '../tables/tables';
import { echelonSchema, fateSchema, moraleSchema, standingOrderSchema, unitMoraleSchema } from './terms';

const id = z.string().describe('Its id.');
const name = z.string().describe('Its name.');
const side = sideSchema.describe('Whose it is.');

const figureSchema = z
  .object({
    id: z.string().describe('His id, which is also that of his piece on the table.'),
    name: z.string().describe('His name.'),
    side,
    unit: z.string().describe('The unit that he acts with.'),
    team: z.string().describe('His own fireteam, which differs while it is part of a larger unit.'),
    grade: z.string().describe('His troop grade, in the tables.'),
    armour: z.string().describe('His armour, in the tables.'),
    weapons: z.array(z.string()).describe('His weapons. One that is used up is listed once for each left.'),
    morale: moraleSchema.describe('His morale.'),
    fanatic: z.boolean().describe('True for a fanatic, even after he panics.'),
    prone: z.boolean().describe('Whether he is lying down.'),
    firing: z.boolean().describe('True if his last action was to fire: beside cover, he shows over it.'),
    doubleTimed: z.boolean().describe('Whether he has double-timed this turn.'),
    lockedWith: z.string().nullable().describe('The attacker whom he stood to fight, who gets a free blow if he leaves or shoots.'),
    fate: fateSchema.nullable().describe('Why he left play. Null while he is in play.'),
  })
  .meta({ id: 'PhoenixFigure', description: 'One combatant.' });

const unitSchema = z
  .object({
    id,
    name: z.string().describe("Its name: the formation's while it is consolidated."),
    teamName: z.string().describe('Its name as a fireteam.'),
    side,
    status: z
      .enum(['inPlay', 'merged', 'eliminated'])
      .meta({ id: 'PhoenixUnitStatus', description: 'Whether a unit acts, is part of another, or is gone.' })
      .describe('Only a unit in play has figures.'),
    echelon: echelonSchema.describe('Its present size, which sets its Command Distance.'),
    parent: z.string().nullable().describe('The formation that its fireteam belongs to.'),
    formation: z.string().nullable().describe('The formation that it is consolidated as.'),
    leader: z.string().nullable().describe('The figure who leads it. Null until a new one is brevetted.'),
    inCommand: z.boolean().describe('False until a brevetted leader has taken command.'),
    commandRating: z.int().describe('The most CP that it can hold.'),
    commandPoints: z.int().nullable().describe('Its CP, besides any in reserve. Null if secret.'),
    activated: z.boolean().nullable().describe('Whether it has had its activation. Null if secret.'),
    prepared: z.boolean().describe('Whether it holds a CP in reserve for an interrupt.'),
    raggedInterruptUsed: z.boolean().describe('Whether it has made its ragged interrupt this turn.'),
    marched: z.boolean().describe('Whether it used strategic movement this turn.'),
    morale: unitMoraleSchema.describe('Its morale as a whole.'),
    steadied: z.boolean().describe('True after a rout is stopped: only a new panic breaks it again.'),
    retreated: z.boolean().describe('True once a Broken unit has reached its Forming Up Point.'),
    hidden: z.boolean().describe('Whether the enemy has yet to find it.'),
    standingOrder: standingOrderSchema.nullable().describe('When it interrupts. Null if secret.'),
    holdingFireOn: z.array(z.string()).describe('The enemy units that it is tracking. Empty if secret.'),
  })
  .meta({ id: 'PhoenixUnit', description: 'Figures that act together under one leader.' });

const formationSchema = z
  .object({
    id,
    name,
    side,
    echelon: echelonSchema.describe('Its size.'),
    parent: z.string().nullable().describe('The formation that it belongs to.'),
  })
  .meta({ id: 'PhoenixFormation', description: 'A squad, platoon or company.' });

const forceSchema = z
  .object({
    side,
    name,
    briefing: z.string().describe('Its task.'),
    edge: edgeSchema.describe('The table edge that it flees towards.'),
    zone: z.array(pointSchema).describe('The corners of its deployment zone. Empty on a real table.'),
    hasFormingUpPoint: z.boolean().describe('False if its Broken units leave the table.'),
    formingUpPoint: pointSchema.nullable().describe('Where its Broken units go, on a mapped table.'),
    deployed: z.boolean().describe('Whether it has set up.'),
    score: z.int().describe('Its victory points.'),
  })
  .meta({ id: 'PhoenixForce', description: 'One side.' });

const objectiveSchema = z
  .object({
    id,
    name,
    at: pointSchema.nullable().describe('Its centre. Null on a real table.'),
    radius: z.int().describe('How near a figure must be, in hundredths of an inch.'),
    points: z.int().describe('Its worth in victory points.'),
    heldBy: sideSchema.nullable().describe('Who last had it to himself at the end of a turn.'),
  })
  .meta({ id: 'PhoenixObjective', description: 'Ground that is worth victory points.' });

const activationSchema = z
  .object({
    unit: z.string().describe('The unit that is spending CP.'),
    committed: z.boolean().describe('True once it will lose the CP that it does not spend.'),
    acted: z.boolean().describe('True once its figures have taken actions.'),
    abandoned: z.boolean().describe('Whether it has rolled to leave its Shaken figures.'),
    lagging: z.array(z.string()).describe('The figures who miss the next CP.'),
  })
  .meta({ id: 'PhoenixActivation', description: 'An activation that is under way.' });

const cloudSchema = z
  .object({ id, lastTurn: z.int().describe('It clears at the end of this turn.') })
  .meta({ id: 'PhoenixCloud', description: 'How long a cloud of smoke lasts.' });

const rulesInForceSchema = z
  .object({
    strayFire: z.boolean().describe('Whether shots at odds below 0 can still injure.'),
    hiddenCommandPoints: z.boolean().describe("Whether each side's CP are secret."),
    panickedFigureSurrenders: z
      .enum(['withoutCover', 'inCover'])
      .meta({ id: 'PhoenixSurrenderRule', description: 'When a fleeing figure gives himself up.' })
      .describe('When a fleeing figure gives himself up.'),
  })
  .meta({ id: 'PhoenixRulesInForce', description: 'The options that a battle is played with.' });

export const viewSchema = z
  .object({
    viewer: viewerSchema.describe('Whose knowledge this is.'),
    turn: z.int().describe('The turn, from 1; 0 during deployment.'),
    lastTurn: z.int().describe('The battle ends after this turn.'),
    phase: z
      .enum(['deployment', 'strategicMovement', 'operations', 'over'])
      .meta({ id: 'PhoenixPhase', description: 'The parts of a battle.' })
      .describe('The part of the turn.'),
    initiative: sideSchema.nullable().describe('Who wins ties. Null until it is first decided.'),
    activation: activationSchema.nullable().describe('The activation under way, if it is known.'),
    forces: z.array(forceSchema).describe('Blue, then red.'),
    formations: z.array(formationSchema).describe('The known squads, platoons and companies.'),
    units: z.array(unitSchema).describe('The known units.'),
    figures: z.array(figureSchema).describe('Their figures, including those out of play.'),
    objectives: z.array(objectiveSchema).describe('The objectives.'),
    pointsPerFigure: z.int().describe('Victory points for each enemy figure out of play.'),
    allowsHiding: z.boolean().describe('Whether the scenario lets any unit hide, whether or not one does.'),
    strategicMove: z.int().describe('The length of a march, in hundredths of an inch.'),
    clouds: z.array(cloudSchema).describe('The smoke in play.'),
    table: tableSchema.nullable().describe('The map with the known figures. Null on a real table.'),
    options: rulesInForceSchema.describe('The optional rules.'),
    tables: tablesSchema.describe("The battle's table pack."),
  })
  .meta({ id: 'PhoenixView', description: 'A Phoenix Command battle as one viewer knows it.' });

export type View = z.infer<typeof viewSchema>;
export type Figure = z.infer<typeof figureSchema>;
export type Unit = z.infer<typeof unitSchema>;
export type Formation = z.infer<typeof formationSchema>;
export type Force = z.infer<typeof forceSchema>;
export type Objective = z.infer<typeof objectiveSchema>;
export type Activation = z.infer<typeof activationSchema>;

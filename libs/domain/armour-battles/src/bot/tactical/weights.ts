/** What the bot cares about. Every worth is in enemy units dispersed, and every one is a house value. */
export const WEIGHTS = {
  /** One Disruption Point, which a rally may undo. */
  disruption: 0.2,
  suppression: 0.12,
  /** The share that counts of next turn's shot from a position. */
  nextShot: 0.4,
  /** The share that counts of an enemy's shot: if he still has it this turn, and if he must wait. */
  loadedGun: 0.8,
  spentGun: 0.5,
  /** The same for an enemy who must first come round a corner. */
  lurkingGun: 0.06,
  /** How much the fire that a move draws takes from the shot at its end. */
  interruption: 1.5,
  /** How much more danger counts for each Disruption Point, since a tank that lives can be rallied. */
  wariness: 0.3,
  /** An inch gained toward the goal. */
  inchGained: 0.018,
  /** An inch too far from the group to share its orders. */
  inchAstray: 0.03,
  /** Standing on an objective that needs it, for each point of its worth. */
  objective: 0.08,
  cover: 0.03,
  hiding: 0.45,
  /** The least shot that is taken while a better one may come this turn. */
  patience: 0.2,
  /** What a spare die and a Staff Order would fetch later. */
  die: 0.1,
  staffOrder: 0.14,
  /** The least gain that is worth a move. */
  trifle: 0.02,
};

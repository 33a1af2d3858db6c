/** A few words on each game for somebody who does not know it, by its ruleset's id. They load no rules. */
export const BLURBS: Record<string, string> = {
  'armour-battles': 'Tank battles, where the Command Dice decide how much you get done.',
  'phoenix-command': 'Infantry skirmishes, figure by figure, won by leaders and nerve.',
};

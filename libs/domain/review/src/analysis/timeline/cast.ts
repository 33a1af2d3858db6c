import {
  bySide,
  type BySide,
  type Combatant,
  type Game,
  type Ruleset,
  type Setup,
  type Side,
} from '@sandtable/battle';

export function sideNamesOf({ scenario }: Pick<Setup, 'scenario'>): BySide<string> {
  return bySide((side) => scenario.sides[side].name);
}

/** Who is who in a battle, as far as one view knows. */
export class Cast {
  private readonly byId: Map<string, Combatant>;

  constructor(
    readonly sides: BySide<string>,
    readonly members: readonly Combatant[],
  ) {
    this.byId = new Map(members.map((member) => [member.id, member]));
  }

  static of<G extends Game>(ruleset: Ruleset<G>, view: G['view'], sides: BySide<string>): Cast {
    return new Cast(sides, ruleset.review.forces(view));
  }

  isTeam(id: string): boolean {
    return this.byId.get(id)?.role === 'team';
  }

  name(id: string): string {
    return this.byId.get(id)?.name ?? 'an unknown unit';
  }

  side(id: string): Side | undefined {
    return this.byId.get(id)?.side;
  }

  /** A model's team, or itself in a game without teams. */
  unit(id: string): string {
    return this.byId.get(id)?.team ?? id;
  }
}

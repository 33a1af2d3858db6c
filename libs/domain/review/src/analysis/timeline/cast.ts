import {
  bySide,
  type BySide,
  type Combatant,
  type Formation,
  type Game,
  type RulesetOutline,
  type Setup,
  type Side,
} from '@sandtable/battle';

export function sideNamesOf({ scenario }: Pick<Setup, 'scenario'>): BySide<string> {
  return bySide((side) => scenario.sides[side].name);
}

/** Who is who in a battle, as far as one view knows. */
export class Cast {
  private readonly byId: Map<string, Formation & Partial<Combatant>>;

  constructor(
    readonly sides: BySide<string>,
    readonly members: readonly Combatant[],
    readonly formations: readonly Formation[] = [],
  ) {
    this.byId = new Map([...formations, ...members].map((member) => [member.id, member]));
  }

  static of<G extends Game>(ruleset: RulesetOutline<G>, view: G['view'], sides: BySide<string>): Cast {
    const { review } = ruleset;
    return new Cast(sides, review.forces(view), review.organisation?.formations(view));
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

  /** True where naming the team would add nothing, as in "Vance of Sniper Vance". */
  standsAlone(model: string, unit: string): boolean {
    return (
      this.name(unit).includes(this.name(model)) &&
      this.members.filter(({ team }) => team === unit).length <= 1
    );
  }

  /** A model's team in this view, or itself in a game without teams. */
  unit(id: string): string {
    return this.byId.get(id)?.team ?? id;
  }
}

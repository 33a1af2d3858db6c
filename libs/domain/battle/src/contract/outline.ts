import type { Reviewing } from './review';
import type { Game, Ruleset } from './ruleset';

/** The part of a ruleset that names a battle's forces and files its events. A live battle's page loads no more. */
export interface RulesetOutline<G extends Game = Game> extends Pick<Ruleset<G>, 'id' | 'name'> {
  review: Pick<Reviewing<G>, 'forces' | 'organisation' | 'topic'>;
}

import { graphql, type ResultOf } from '../../api/graphql';
import { keepInvitation } from './invitations';

export const CreatedBattleFields = graphql(`
  fragment CreatedBattleFields on CreatedBattle {
    battle {
      id
    }
    invitations {
      seat
      link {
        url
        loopbackOnly
      }
    }
  }
`);

/** Keeps a new battle's invitations for its page, and returns that page's address. */
export function prepareBattlePage({ battle, invitations }: ResultOf<typeof CreatedBattleFields>): string {
  for (const { seat, link } of invitations) keepInvitation(battle.id, seat, link);
  return `/battles/${battle.id}`;
}

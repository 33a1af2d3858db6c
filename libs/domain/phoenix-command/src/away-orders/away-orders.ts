import { activations } from './activations';
import { reactions } from './reactions';

/** What a side does in its player's absence, in a correspondence battle. The first that has an answer gives it. */
export const awayOrders = [...reactions, ...activations];

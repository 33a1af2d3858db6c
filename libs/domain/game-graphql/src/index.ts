// A game's values as GraphQL carries them: for the dashboard, the server and the shipped fragments.
export { eventSelection, promptSelection, viewSelection } from './game-selections';
export { orderInput } from './order-input';
export { selectionOf, withoutAliases } from './selection';

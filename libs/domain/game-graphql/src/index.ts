// A game's values as GraphQL carries them: for the dashboard, the server and the shipped fragments.
export {
  entrySelection,
  eventSelection,
  promptSelection,
  stateSelection,
  viewSelection,
} from './game-selections';
export { orderInput, orderLayouts } from './order-input';
export { fieldsOf, pascalCase } from './schema-walk';
export { withoutAliases } from './aliases';
export { selectionOf } from './selection';
export { spellOrder, type Choices } from './spell-order';

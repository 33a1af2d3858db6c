// A game's values as GraphQL carries them: for the dashboard, the server and the shipped fragments.
export {
  entrySelection,
  eventSelection,
  promptSelection,
  stateSelection,
  viewSelection,
} from './game-selections';
export { orderInput } from './order-input';
export { fieldsOf, pascalCase } from './schema-walk';
export { selectionOf, withoutAliases } from './selection';

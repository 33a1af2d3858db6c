// Importing the library itself on demand would keep all that it exports.
export { phoenixCommand } from '@sandtable/phoenix-command';

// Importing the library itself on demand would keep all that it exports.
export { armourBattles } from '@sandtable/armour-battles';

import { traitsOf } from '../model/format-traits';
import type { FormatDefinition } from './definition';
import { knockout } from './knockout';

/** A knockout whose losers play on in a second bracket, until they lose again. */
export const doubleElimination: FormatDefinition = {
  ...knockout,
  ...traitsOf('doubleElimination'),
};

import type { ChoiceOption, Field } from './questions';

export const field = {
  yesNo: (name: string, label: string, suggested = false): Field => ({
    type: 'YesNoField',
    name,
    label,
    suggested,
  }),
  oneOf: (
    name: string,
    label: string,
    options: ChoiceOption[],
    suggested: string,
    look: { decisive?: boolean } = {},
  ): Field => ({
    type: 'ChoiceField',
    name,
    label,
    options,
    fewest: 1,
    most: 1,
    suggested: [suggested],
    ...look,
  }),
  anyOf: (name: string, label: string, options: ChoiceOption[], suggested: string[] = []): Field => ({
    type: 'ChoiceField',
    name,
    label,
    options,
    fewest: 0,
    most: options.length,
    suggested,
  }),
  length: (name: string, label: string, suggested: number): Field => ({
    type: 'LengthField',
    name,
    label,
    suggested,
  }),
};

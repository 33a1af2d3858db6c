import * as z from 'zod';

export const refusalSchema = z
  .object({
    code: z.string().describe('A stable name for this kind of refusal, such as `outside-command-range`.'),
    rule: z.string().describe('The manual and section of the rule, such as `armour-battles#rallying`.'),
    message: z.string().describe('Why the order is illegal, with the numbers.'),
  })
  .meta({ id: 'Refusal', description: 'Why an order is illegal. Nothing was stored.' });

import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { z } from 'zod';
import { trusted } from '../errors/request-error';
import type { Use } from '../schema/type-model';
import type { OperationContext } from './context';
import { domainInput } from './domain-input';

function checked(
  schema: z.ZodObject,
  pick: (args: Record<string, unknown>) => Record<string, unknown>,
): ParameterDecorator {
  let uses: [string, Use][] | undefined;
  return createParamDecorator((_data: unknown, context: ExecutionContext): unknown => {
    const [, args, { types }] = context.getArgs<[unknown, Record<string, unknown>, OperationContext]>();
    uses ??= Object.entries<z.ZodType>(schema.shape).map(([name, field]) => [
      name,
      types.catalogue.add(field, { direction: 'input', prefix: '', name }),
    ]);
    const given = pick(args);
    return trusted(
      schema,
      Object.fromEntries(uses.map(([name, use]) => [name, domainInput(types, use, given[name], [name])])),
    );
  })();
}

/** The arguments that this schema names, checked as REST checks them. */
export function CheckedArgs(schema: z.ZodObject): ParameterDecorator {
  return checked(schema, (args) => args);
}

/** The `input` argument, likewise. */
export function CheckedInput(schema: z.ZodObject): ParameterDecorator {
  return checked(schema, (args) => args['input'] as Record<string, unknown>);
}

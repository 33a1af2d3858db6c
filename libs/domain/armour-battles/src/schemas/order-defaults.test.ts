import * as z from 'zod';
import { withDefaults } from './order-defaults';
import { orderSchema, type OrderInput } from './orders';

test.each(orderSchema.options.map((variant) => [variant.shape.type.value, variant] as const))(
  '%s gets the defaults that its schema gives',
  (type, { shape }) => {
    const defaults = Object.entries<z.ZodType>(shape).flatMap(([name, field]) =>
      field instanceof z.ZodDefault ? [[name, field.parse(undefined)]] : [],
    );
    expect(withDefaults({ type } as OrderInput)).toEqual({ type, ...Object.fromEntries(defaults) });
  },
);

test("what is given stands, and a rally's bonuses get their own defaults", () => {
  const order: OrderInput = { type: 'Rally', leader: 'a', staffOrders: undefined, bonuses: [{ unit: 'a', wildDie: true }] };
  expect(withDefaults(order)).toEqual(orderSchema.parse(order));
});

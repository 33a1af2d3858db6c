import type { ExecutionContext } from '@nestjs/common';
import { PermissionGuard } from './permission-guard';

test('a handler that does not declare who may use it is never run', async () => {
  const guard: PermissionGuard = Reflect.construct(PermissionGuard, []);
  const context = { getHandler: () => function forgotten() {} } as unknown as ExecutionContext;
  const handle = jest.fn();
  await expect(guard.intercept(context, { handle })).rejects.toThrow('forgotten does not declare');
  expect(handle).not.toHaveBeenCalled();
});

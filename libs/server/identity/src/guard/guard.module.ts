import { Module } from '@nestjs/common';
import { APP_INTERCEPTOR } from '@nestjs/core';
import { CredentialsModule } from '../credentials/credentials.module';
import { Idempotency } from '../idempotency/idempotency';
import { PermissionServices } from '../permissions/permission-services';
import { QuotasModule } from '../quotas/quotas.module';
import { PermissionGuard } from './permission-guard';

/** Puts `PermissionGuard` in front of every operation. Owns the table `idempotency_key`. */
@Module({
  imports: [CredentialsModule, QuotasModule],
  providers: [{ provide: APP_INTERCEPTOR, useClass: PermissionGuard }, Idempotency, PermissionServices],
  exports: [PermissionServices],
})
export class GuardModule {}

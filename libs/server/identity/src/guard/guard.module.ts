import { Module } from '@nestjs/common';
import { APP_INTERCEPTOR } from '@nestjs/core';
import { CredentialsModule } from '../credentials/credentials.module';
import { IdempotencyModule } from '../idempotency/idempotency.module';
import { PermissionsModule } from '../permissions/permissions.module';
import { QuotasModule } from '../quotas/quotas.module';
import { PermissionGuard } from './permission-guard';

/** Puts `PermissionGuard` in front of every operation. */
@Module({
  imports: [CredentialsModule, IdempotencyModule, PermissionsModule, QuotasModule],
  providers: [{ provide: APP_INTERCEPTOR, useClass: PermissionGuard }],
})
export class GuardModule {}

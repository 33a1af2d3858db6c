import { Module } from '@nestjs/common';
import { PermissionServices } from './permission-services';

/** What permissions need from other modules. */
@Module({ providers: [PermissionServices], exports: [PermissionServices] })
export class PermissionsModule {}

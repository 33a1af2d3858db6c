import { Module } from '@nestjs/common';
import { PermissionServices } from './permission-services';

@Module({ providers: [PermissionServices], exports: [PermissionServices] })
export class PermissionsModule {}

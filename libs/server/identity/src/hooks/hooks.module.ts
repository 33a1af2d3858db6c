import { Module } from '@nestjs/common';
import { IdentityHooks } from './identity-hooks';

@Module({ providers: [IdentityHooks], exports: [IdentityHooks] })
export class HooksModule {}

import { Module } from '@nestjs/common';
import { IdentityHooks } from './identity-hooks';

/** What the layers above give this library. */
@Module({ providers: [IdentityHooks], exports: [IdentityHooks] })
export class HooksModule {}

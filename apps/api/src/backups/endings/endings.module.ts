import { Module } from '@nestjs/common';
import { AccountsModule } from '../../../../../libs/server/identity/src/accounts/accounts.module';
import { HooksModule } from '../../../../../libs/server/identity/src/hooks/hooks.module';
import { Endings } from './endings';

@Module({ imports: [HooksModule, AccountsModule], providers: [Endings] })
export class EndingsModule {}

import { Module } from '@nestjs/common';
import { AccountsModule, HooksModule } from '@sandtable/server-identity';
import { Endings } from './endings';

@Module({ imports: [HooksModule, AccountsModule], providers: [Endings] })
export class EndingsModule {}

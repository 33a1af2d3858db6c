import { Module } from '@nestjs/common';
import { Cookies } from './cookies';
import { Credentials } from './credentials';
import { LiveAccess } from './live-access';
import { Sessions } from './sessions';

/** Cookies, sessions and tokens, and which caller each stands for. Owns the table `credential`. */
@Module({
  providers: [Cookies, Credentials, LiveAccess, Sessions],
  exports: [Cookies, Credentials, LiveAccess, Sessions],
})
export class CredentialsModule {}

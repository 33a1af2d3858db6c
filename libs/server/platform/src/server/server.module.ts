import { Module } from '@nestjs/common';
import { Links } from './links';
import { NetworkAddresses } from './network-addresses';
import { Readiness } from './readiness';

/** Where this process can be reached, and whether it is ready. */
@Module({ providers: [Links, NetworkAddresses, Readiness], exports: [Links, Readiness] })
export class ServerModule {}

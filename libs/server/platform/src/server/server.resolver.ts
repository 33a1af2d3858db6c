import { Query, Resolver } from '@nestjs/graphql';
import { Allow, anyone } from '../../../identity/src/permissions';
import { Links } from './links';
import type { ServerInfo } from './server.shapes';

@Resolver()
export class ServerResolver {
  constructor(private readonly links: Links) {}

  @Allow(anyone, { scope: 'read' })
  @Query()
  server(): ServerInfo {
    return this.links.server();
  }
}

import { Query, Resolver } from '@nestjs/graphql';
import { Allow, anyone } from '@sandtable/server-identity';
import { Links, type ServerInfo } from '@sandtable/server-platform';

@Resolver()
export class ServerResolver {
  constructor(private readonly links: Links) {}

  @Allow(anyone, { scope: 'read' })
  @Query()
  server(): ServerInfo {
    return this.links.server();
  }
}

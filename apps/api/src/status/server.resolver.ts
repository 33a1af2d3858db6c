import { Query, Resolver } from '@nestjs/graphql';
import { Allow, anyone } from '../../../../libs/server/identity/src/permissions';
import { Links } from '../../../../libs/server/platform/src/server/links';
import type { ServerInfo } from '../../../../libs/server/platform/src/server/server.shapes';

@Resolver()
export class ServerResolver {
  constructor(private readonly links: Links) {}

  @Allow(anyone, { scope: 'read' })
  @Query()
  server(): ServerInfo {
    return this.links.server();
  }
}

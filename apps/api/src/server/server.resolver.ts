import { Query, Resolver } from '@nestjs/graphql';
import { Links } from './links';
import type { ServerInfo } from './server.shapes';

@Resolver()
export class ServerResolver {
  constructor(private readonly links: Links) {}

  @Query()
  server(): ServerInfo {
    return this.links.server();
  }
}

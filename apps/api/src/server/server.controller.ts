import { Controller } from '@nestjs/common';
import { Database } from '../database/database';
import { Allow, anyone } from '../permissions';
import { Operation } from '../rest/operation';
import { Links } from './links';
import { healthSchema, serverInfoSchema, type Health, type ServerInfo } from './server.shapes';

@Controller()
export class ServerController {
  constructor(
    private readonly database: Database,
    private readonly links: Links,
  ) {}

  @Allow(anyone)
  @Operation('GET /api/health', 'Answers 200 while the database does, and 503 otherwise.', {
    answer: healthSchema,
  })
  async health(): Promise<Health> {
    await this.database.manager.query('SELECT 1');
    return { status: 'ok', database: this.database.server ? 'server' : 'embedded' };
  }

  @Allow(anyone)
  @Operation('GET /api/v1/server', 'Where this server is, and its time.', { answer: serverInfoSchema })
  server(): ServerInfo {
    return this.links.server();
  }
}

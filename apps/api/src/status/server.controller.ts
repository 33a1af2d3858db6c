import { Controller } from '@nestjs/common';
import { Database } from '../../../../libs/server/platform/src/database/database';
import { Allow, anyone } from '../../../../libs/server/identity/src/permissions';
import { Operation } from '../../../../libs/server/platform/src/rest/operation';
import { Links } from '../../../../libs/server/platform/src/server/links';
import { Readiness } from '../../../../libs/server/platform/src/server/readiness';
import {
  healthSchema,
  livenessSchema,
  serverInfoSchema,
  type Health,
  type Liveness,
  type ServerInfo,
} from '../../../../libs/server/platform/src/server/server.shapes';

@Controller()
export class ServerController {
  constructor(
    private readonly database: Database,
    private readonly links: Links,
    private readonly readiness: Readiness,
  ) {}

  @Allow(anyone, { scope: 'read' })
  @Operation(
    'GET /api/health',
    'Readiness: 200, or 503 while the database is down, full or damaged, or the server is stopping.',
    {
      answer: healthSchema,
    },
  )
  async health(): Promise<Health> {
    await this.readiness.require();
    return { status: 'ok', database: this.database.server ? 'server' : 'embedded' };
  }

  @Allow(anyone, { scope: 'read' })
  @Operation('GET /api/health/live', 'Liveness: 200 for as long as the process answers.', {
    answer: livenessSchema,
  })
  liveness(): Liveness {
    return { status: 'ok' };
  }

  @Allow(anyone, { scope: 'read' })
  @Operation('GET /api/v1/server', 'Where this server is, and its time.', { answer: serverInfoSchema })
  server(): ServerInfo {
    return this.links.server();
  }
}

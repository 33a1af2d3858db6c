import { Controller } from '@nestjs/common';
import { Allow, anyone } from '@sandtable/server-identity';
import {
  Database,
  healthSchema,
  Links,
  livenessSchema,
  Operation,
  Readiness,
  serverInfoSchema,
  type Health,
  type Liveness,
  type ServerInfo,
} from '@sandtable/server-platform';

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

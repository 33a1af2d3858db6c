import { Controller } from '@nestjs/common';
import { notFound, Operation, type Failure } from '@sandtable/server-platform';
import type { Caller } from '../callers/caller';
import { CurrentCaller } from '../callers/current-caller';
import { Allow, anyone } from '../permissions';
import { Tokens } from './tokens.service';
import { apiTokenSchema, type ApiToken } from './tokens.shapes';

@Controller()
export class TokensController {
  constructor(private readonly tokens: Tokens) {}

  @Allow(anyone, { scope: 'read' })
  @Operation('GET /api/v1/token', 'The API token that this request came by.', {
    answer: apiTokenSchema,
    failures: ['NotFound'],
  })
  async currentToken(@CurrentCaller() caller: Caller): Promise<ApiToken | Failure> {
    return (await this.tokens.current(caller)) ?? notFound('API token');
  }
}

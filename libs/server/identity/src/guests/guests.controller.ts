import { Controller, Res } from '@nestjs/common';
import { CheckedBody, Operation, type Failure } from '@sandtable/server-platform';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { CurrentCaller } from '../callers/current-caller';
import { Allow, anyPerson, anyone } from '../permissions';
import { guestOf, guestSchema, type Caller, type Guest } from '../callers/caller';
import { Guests } from './guests.service';
import { guestNameSchema, newGuestSchema, type GuestName, type NewGuest } from './guests.shapes';
import {
  Recovery,
  recoveryLinkSchema,
  recoverySchema,
  type RecoveryLink,
  type RecoveryRequest,
} from './recovery';

@Controller()
export class GuestsController {
  constructor(
    private readonly guests: Guests,
    private readonly recovery: Recovery,
  ) {}

  @Allow(anyone, { scope: 'closed-to-tokens' })
  @Operation('POST /api/v1/guests', 'For a program: makes a guest, and returns its bearer token.', {
    body: guestNameSchema,
    answer: newGuestSchema,
    status: 201,
    failures: ['Forbidden'],
  })
  createGuest(@CurrentCaller() caller: Caller, @CheckedBody() name: GuestName): Promise<NewGuest | Failure> {
    return this.guests.create(caller, name);
  }

  @Allow(anyone, { scope: 'closed-to-tokens' })
  @Operation('POST /api/v1/session', 'For a browser: keeps its guest, or makes one, in an HttpOnly cookie.', {
    body: guestNameSchema,
    answer: guestSchema,
    failures: ['Forbidden'],
  })
  startSession(
    @CurrentCaller() caller: Caller,
    @CheckedBody() name: GuestName,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Guest | Failure> {
    return this.guests.startSession(caller, name, (header) => void reply.header('set-cookie', header));
  }

  @Allow(anyone, { scope: 'read' })
  @Operation('GET /api/v1/me', 'The caller.', { answer: guestSchema, failures: ['Forbidden'] })
  me(@CurrentCaller() caller: Caller): Guest | Failure {
    return caller.guest ?? guestOf(caller);
  }

  @Allow(anyPerson, { scope: 'closed-to-tokens' })
  @Operation('PUT /api/v1/me', "Sets or removes the caller's display name.", {
    body: guestNameSchema,
    answer: guestSchema,
    failures: ['Forbidden'],
  })
  renameGuest(@CurrentCaller() caller: Caller, @CheckedBody() name: GuestName): Promise<Guest | Failure> {
    return this.guests.rename(caller, name);
  }

  @Allow(anyone, { scope: 'closed-to-tokens' })
  @Operation('GET /api/v1/me/recovery-link', 'Whether the caller is a guest who has made a recovery link.', {
    answer: z.boolean(),
  })
  hasRecoveryLink(@CurrentCaller() caller: Caller): Promise<boolean> {
    return this.recovery.hasLink(caller);
  }

  @Allow(anyPerson, { scope: 'closed-to-tokens' })
  @Operation(
    'POST /api/v1/me/recovery-link',
    'For a guest: a new recovery link. The old one stops working.',
    {
      answer: recoveryLinkSchema,
      status: 201,
      failures: ['Conflict', 'Forbidden'],
    },
  )
  renewRecoveryLink(@CurrentCaller() caller: Caller): Promise<RecoveryLink | Failure> {
    return this.recovery.renew(caller);
  }

  @Allow(anyone, { scope: 'closed-to-tokens' })
  @Operation(
    'POST /api/v1/recoveries',
    "Makes this browser the guest of a recovery link. That guest's other cookies and tokens end.",
    {
      body: recoverySchema,
      answer: guestSchema,
      failures: ['Conflict', 'NotFound', 'Forbidden'],
    },
  )
  recoverGuest(
    @CurrentCaller() caller: Caller,
    @CheckedBody() request: RecoveryRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Guest | Failure> {
    return this.recovery.recover(caller, request, (header) => void reply.header('set-cookie', header));
  }
}

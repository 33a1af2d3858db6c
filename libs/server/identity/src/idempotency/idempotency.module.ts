import { Module } from '@nestjs/common';
import { Idempotency } from './idempotency';

/** Owns the table `idempotency_key`. */
@Module({ providers: [Idempotency], exports: [Idempotency] })
export class IdempotencyModule {}

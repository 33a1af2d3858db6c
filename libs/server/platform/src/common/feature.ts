import type { Type } from '@nestjs/common';
import type { MigrationInterface } from 'typeorm';

export interface Tables {
  entities: Type[];
  migrations: Type<MigrationInterface>[];
}

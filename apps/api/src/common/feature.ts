import type { Provider, Type } from '@nestjs/common';
import type { MigrationInterface } from 'typeorm';
import type { SchemaPart } from '../graphql/schema-part';

/** What one folder adds to the server. */
export interface Feature {
  controllers: Type[];
  providers: Provider[];
  graphql: SchemaPart[];
}

/** What it adds to the database. This is apart from `Feature`, whose services import the database. */
export interface Tables {
  entities: Type[];
  migrations: Type<MigrationInterface>[];
}

import type { Provider, Type } from '@nestjs/common';
import type { MigrationInterface } from 'typeorm';
import type { PersonalData } from '../../../identity/src/accounts/personal-data';
import type { SchemaPart } from '../graphql/schema-part';

/** The server waits for `start` before it says that it is running, and for `stop` before it closes the database. */
export interface Background {
  start(): unknown;
  stop(): unknown;
}

/** What one folder adds to the server. */
export interface Feature {
  controllers: Type[];
  providers: Provider[];
  graphql: SchemaPart[];
  /** Providers that work by themselves while the server is listening. */
  background?: Type<Background>[];
  personalData?: PersonalData[];
}

/** What it adds to the database. This is apart from `Feature`, whose services import the database. */
export interface Tables {
  entities: Type[];
  migrations: Type<MigrationInterface>[];
}

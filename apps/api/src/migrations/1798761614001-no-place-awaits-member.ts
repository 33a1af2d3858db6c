import type { MigrationInterface, QueryRunner } from 'typeorm';
import { PlaceAwaitsMember } from './1798761610001-place-awaits-member';

/** A name proves nothing, so a place is given only by its claim link. */
export class NoPlaceAwaitsMember implements MigrationInterface {
  readonly name = 'NoPlaceAwaitsMember1798761614001';

  up(runner: QueryRunner): Promise<void> {
    return new PlaceAwaitsMember().down(runner);
  }

  down(runner: QueryRunner): Promise<void> {
    return new PlaceAwaitsMember().up(runner);
  }
}

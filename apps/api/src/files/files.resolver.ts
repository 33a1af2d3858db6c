import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import { Battles } from '../battles/battles.service';
import { readingSchema, type Reading } from '../battles/battles.shapes';
import type { Failure } from '../common/failures';
import { CheckedArgs } from '../graphql/arguments';
import type { Caller } from '../guests/caller';
import { Who } from '../http/who';
import { BattleFiles } from './battle-files';
import type { Exported, Imported } from './files.shapes';

@Resolver()
export class FilesResolver {
  constructor(
    private readonly battles: Battles,
    private readonly files: BattleFiles,
  ) {}

  @Query()
  exportBattle(
    @Who() caller: Caller,
    @Args('battle') id: string,
    @CheckedArgs(readingSchema) reading: Reading,
  ): Promise<Exported | Failure> {
    return this.battles.read(caller, id, reading, (access) => this.files.export(access));
  }

  @Mutation()
  importBattle(@Who() caller: Caller, @Args('file') file: string): Promise<Imported | Failure> {
    return this.files.import(caller, file);
  }
}

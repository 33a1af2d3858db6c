import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import { Allow, anyPerson, CurrentCaller, type Caller } from '@sandtable/server-identity';
import { CheckedArgs, type Failure } from '@sandtable/server-platform';
import { Battles } from '../reading/battles.service';
import { battleViewer } from '../access/battle-permissions';
import { BattleFiles } from './battle-files';
import {
  exportQuerySchema,
  keepQuerySchema,
  type Exported,
  type ExportQuery,
  type Imported,
  type KeepQuery,
} from './files.shapes';

@Resolver()
export class FilesResolver {
  constructor(
    private readonly battles: Battles,
    private readonly files: BattleFiles,
  ) {}

  @Allow(battleViewer(), { scope: 'read' })
  @Query()
  exportBattle(
    @CurrentCaller() caller: Caller,
    @Args('battle') id: string,
    @CheckedArgs(exportQuerySchema) query: ExportQuery,
  ): Promise<Exported | Failure> {
    return this.battles.read(caller, id, query, (access) => this.files.export(access, query));
  }

  @Allow(anyPerson, { scope: 'play' })
  @Mutation()
  importBattle(
    @CurrentCaller() caller: Caller,
    @Args('file') file: string,
    @CheckedArgs(keepQuerySchema) query: KeepQuery,
  ): Promise<Imported | Failure> {
    return this.files.import(caller, file, query);
  }
}

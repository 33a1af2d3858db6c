import { Args, Mutation, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Allow, anyPerson, CurrentCaller, type Caller } from '@sandtable/server-identity';
import { CheckedInput, type Deleted, type Failure } from '@sandtable/server-platform';
import { ACCESS, Battles, type OpenedBattle } from '../reading/battles.service';
import { battleCreator, battleSeat } from '../access/battle-permissions';
import { mayAddPhotos, Photos } from './photos.service';
import { newPhotoSchema, type NewPhoto, type Photo } from './photos.shapes';

@Resolver('Battle')
export class PhotosResolver {
  constructor(
    private readonly battles: Battles,
    private readonly service: Photos,
  ) {}

  @ResolveField()
  photos(@Parent() battle: OpenedBattle): Promise<Photo[]> {
    return this.service.list(battle[ACCESS]);
  }

  @ResolveField()
  mayAddPhotos(@Parent() battle: OpenedBattle): boolean {
    return mayAddPhotos(battle[ACCESS]);
  }

  @Allow(battleSeat(), battleCreator(), { scope: 'play' })
  @Mutation()
  addPhoto(
    @CurrentCaller() caller: Caller,
    @Args('battle') id: string,
    @CheckedInput(newPhotoSchema) input: NewPhoto,
  ): Promise<Photo | Failure> {
    return this.battles.read(caller, id, {}, (access) => this.service.add(access, input));
  }

  @Allow(anyPerson, { scope: 'play' })
  @Mutation()
  deletePhoto(@CurrentCaller() caller: Caller, @Args('id') id: string): Promise<Deleted | Failure> {
    return this.service.delete(caller, id);
  }
}

import { Controller, Param, Res } from '@nestjs/common';
import { Allow, anyPerson, CurrentCaller, type Caller } from '@sandtable/server-identity';
import {
  CheckedBody,
  CheckedQuery,
  deletedSchema,
  failed,
  IMAGE_HEADERS,
  Operation,
  type Deleted,
  type Failure,
} from '@sandtable/server-platform';
import type { FastifyReply } from 'fastify';
import { Battles } from '../reading/battles.service';
import { readingSchema, type Reading } from '../access/access.shapes';
import { battleCreator, battleSeat, battleViewer } from '../access/battle-permissions';
import { Photos } from './photos.service';
import {
  newPhotoSchema,
  photoListSchema,
  photoSchema,
  type NewPhoto,
  type Photo,
  type PhotoList,
} from './photos.shapes';

@Controller()
export class PhotosController {
  constructor(
    private readonly battles: Battles,
    private readonly service: Photos,
  ) {}

  @Allow(battleViewer(), { scope: 'read' })
  @Operation('GET /api/v1/battles/:id/photos', "A battle's photos.", {
    query: readingSchema.pick({ key: true }),
    answer: photoListSchema,
  })
  photos(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedQuery() reading: Reading,
  ): Promise<PhotoList | Failure> {
    return this.battles.read(caller, id, reading, async (access) => ({
      photos: await this.service.list(access),
    }));
  }

  @Allow(battleViewer(), { scope: 'read' })
  @Operation('GET /api/v1/battles/:id/photos/:photo', "One photo's image.", {
    query: readingSchema.pick({ key: true }),
    answer: { download: ['image/jpeg', 'image/png'] },
  })
  async photoImage(
    @CurrentCaller() caller: Caller,
    @Param() { id, photo }: { id: string; photo: string },
    @CheckedQuery() reading: Reading,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Buffer | Failure> {
    const image = await this.battles.read(caller, id, reading, (access) => this.service.image(access, photo));
    if (failed(image)) return image;
    reply.type(image.type).headers(IMAGE_HEADERS);
    return image.bytes;
  }

  @Allow(battleSeat(), battleCreator(), { scope: 'play' })
  @Operation('POST /api/v1/battles/:id/photos', 'Attaches a photo to a moment.', {
    body: newPhotoSchema,
    answer: photoSchema,
    status: 201,
    failures: ['Conflict', 'NotFound', 'Forbidden'],
  })
  addPhoto(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedBody() input: NewPhoto,
  ): Promise<Photo | Failure> {
    return this.battles.read(caller, id, {}, (access) => this.service.add(access, input));
  }

  @Allow(anyPerson, { scope: 'play' })
  @Operation('DELETE /api/v1/photos/:id', 'Deletes a photo from a battle that you take part in.', {
    answer: deletedSchema,
  })
  deletePhoto(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<Deleted | Failure> {
    return this.service.delete(caller, id);
  }
}

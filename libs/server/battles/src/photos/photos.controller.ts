import { Controller, Param, Res } from '@nestjs/common';
import { Allow, anyPerson, CurrentCaller, type Caller } from '@sandtable/server-identity';
import {
  CheckedBody,
  deletedSchema,
  failed,
  IMAGE_HEADERS,
  Operation,
  type Deleted,
  type Failure,
} from '@sandtable/server-platform';
import type { FastifyReply } from 'fastify';
import type { Access } from '../access/access';
import { readingSchema } from '../access/access.shapes';
import { battleCreator, battleSeat, battleViewer } from '../access/battle-permissions';
import { BattleAccess } from '../reading/battle-access';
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
  constructor(private readonly service: Photos) {}

  @Allow(battleViewer(), { scope: 'read' })
  @Operation('GET /api/v1/battles/:id/photos', "A battle's photos.", {
    query: readingSchema.pick({ key: true }),
    answer: photoListSchema,
  })
  async photos(@BattleAccess() access: Access): Promise<PhotoList> {
    return { photos: await this.service.list(access) };
  }

  @Allow(battleViewer(), { scope: 'read' })
  @Operation('GET /api/v1/battles/:id/photos/:photo', "One photo's image.", {
    query: readingSchema.pick({ key: true }),
    answer: { download: ['image/jpeg', 'image/png'] },
  })
  async photoImage(
    @BattleAccess() access: Access,
    @Param('photo') photo: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Buffer | Failure> {
    const image = await this.service.image(access, photo);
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
  addPhoto(@BattleAccess() access: Access, @CheckedBody() input: NewPhoto): Promise<Photo | Failure> {
    return this.service.add(access, input);
  }

  @Allow(anyPerson, { scope: 'play' })
  @Operation('DELETE /api/v1/photos/:id', 'Deletes a photo from a battle that you take part in.', {
    answer: deletedSchema,
  })
  deletePhoto(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<Deleted | Failure> {
    return this.service.delete(caller, id);
  }
}

import { Injectable, type Type } from '@nestjs/common';

/** A permission is a plain function, so a module whose permissions need its services adds them here. */
@Injectable()
export class PermissionServices {
  private readonly services = new Map<unknown, object>();

  add(...services: object[]): void {
    for (const service of services) this.services.set(service.constructor, service);
  }

  get<Service>(type: Type<Service>): Service {
    const service = this.services.get(type);
    if (!service) throw new Error(`${type.name} has not been added to PermissionServices.`);
    return service as Service;
  }
}

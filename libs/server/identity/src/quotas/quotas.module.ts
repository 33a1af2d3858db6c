import { Module } from '@nestjs/common';
import { HooksModule } from '../hooks/hooks.module';
import { Quotas } from './quotas';
import { StorageUse } from './storage-use';

/** Limits on storage. Owns the tables `storage_use` and `address_use`. */
@Module({ imports: [HooksModule], providers: [Quotas, StorageUse], exports: [Quotas, StorageUse] })
export class QuotasModule {}

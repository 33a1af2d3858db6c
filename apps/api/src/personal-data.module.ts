import { Global, Module } from '@nestjs/common';
import { PERSONAL_DATA } from '../../../libs/server/identity/src/accounts/personal-data';
import { draftData, scenarioData } from '../../../libs/server/battles/src/scenarios/scenarios.data';
import { battleData } from '../../../libs/server/battles/src/store/battles.data';
import { chatData } from '../../../libs/server/battles/src/chat/chat.data';
import { notesData } from '../../../libs/server/battles/src/notes/note-store';
import { photosData } from '../../../libs/server/battles/src/photos/photo-store';
import { accountData } from '../../../libs/server/identity/src/accounts/accounts.data';
import { clubData } from '../../../libs/server/identity/src/clubs/clubs.data';
import { competitionData } from '../../../libs/server/competitions/src/competitions.data';
import { webhookData } from '../../../libs/server/notifications/src/webhooks/webhooks.data';
import { tokenData } from '../../../libs/server/identity/src/tokens/tokens.data';

/** Everything that is kept about a person, in the order in which it is exported, handed over and erased. */
const PARTS = [
  scenarioData,
  draftData,
  battleData,
  chatData,
  notesData,
  photosData,
  accountData,
  clubData,
  competitionData,
  webhookData,
  tokenData,
];

@Global()
@Module({ providers: [{ provide: PERSONAL_DATA, useValue: PARTS }], exports: [PERSONAL_DATA] })
export class PersonalDataModule {}

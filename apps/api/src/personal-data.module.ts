import { Module } from '@nestjs/common';
import { HooksModule } from '../../../libs/server/identity/src/hooks/hooks.module';
import { IdentityHooks } from '../../../libs/server/identity/src/hooks/identity-hooks';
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

/** Everything that is kept about a person, in the order in which it is exported, merged and erased. */
@Module({ imports: [HooksModule] })
export class PersonalDataModule {
  constructor(hooks: IdentityHooks) {
    hooks.personalData.push(
      scenarioData,
      draftData,
      battleData,
      chatData,
      notesData,
      photosData,
      accountData,
      clubData(hooks),
      competitionData,
      webhookData,
      tokenData,
    );
  }
}

import { Module } from '@nestjs/common';
import {
  battleData,
  chatData,
  draftData,
  notesData,
  photosData,
  scenarioData,
} from '@sandtable/server-battles';
import {
  armyListData,
  challengeData,
  competitionData,
  entryData,
  friendlyData,
} from '@sandtable/server-competitions';
import { accountData, clubData, HooksModule, IdentityHooks, tokenData } from '@sandtable/server-identity';
import { notificationData, webhookData } from '@sandtable/server-notifications';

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
      armyListData,
      competitionData,
      entryData,
      challengeData,
      friendlyData,
      notificationData,
      webhookData,
      tokenData,
    );
  }
}

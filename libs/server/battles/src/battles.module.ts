import { Module } from '@nestjs/common';
import { BattleFilesModule } from './battle-files/battle-files.module';
import { BulkModule } from './bulk/bulk.module';
import { ChancesModule } from './chances/chances.module';
import { ChatModule } from './chat/chat.module';
import { CoachModule } from './coach/coach.module';
import { BattleCreationModule } from './creation/creation.module';
import { ForksModule } from './forks/forks.module';
import { BattlesForIdentityModule } from './identity-hooks/battles-for-identity.module';
import { NotesModule } from './notes/notes.module';
import { PhotosModule } from './photos/photos.module';
import { PlayModule } from './play/play.module';
import { BattleReadingModule } from './reading/reading.module';
import { RefereeModule } from './referee/referee.module';
import { ReportsModule } from './reports/reports.module';
import { ReviewModule } from './review/review.module';
import { ScenariosModule } from './scenarios/scenarios.module';
import { SchedulerModule } from './scheduler/scheduler.module';
import { SeatsModule } from './seats/seats.module';
import { BattleSharingModule } from './sharing/sharing.module';
import { SoloBattlesModule } from './solo-battles/solo-battles.module';
import { BattleStoreModule } from './store/store.module';

/** All of this library. Each module imports only those before it. */
@Module({
  imports: [
    ScenariosModule,
    BattleStoreModule,
    RefereeModule,
    BattleReadingModule,
    SeatsModule,
    BattlesForIdentityModule,
    BattleCreationModule,
    BattleSharingModule,
    SoloBattlesModule,
    PlayModule,
    SchedulerModule,
    ChatModule,
    NotesModule,
    PhotosModule,
    BattleFilesModule,
    ForksModule,
    ReviewModule,
    ChancesModule,
    CoachModule,
    ReportsModule,
    BulkModule,
  ],
})
export class BattlesModule {}

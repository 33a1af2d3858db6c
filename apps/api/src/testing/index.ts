// Inner parts that only tests, drills and benchmarks reach for.
export { apiTypesOf } from '../api-documents';
export { AppModule } from '../app.module';
export { backupFolderOf, backupsIn, nameFor, prepareBackupFolder } from '../backups/backup-folder';
export { onEmbedded, onServer, type Work } from '../backups/connecting';
export { rotate } from '../backups/disk-space';
export { withSnapshot } from '../backups/dumping';
export { stillNeeded } from '../backups/endings/ending';
export { endingsFileIn, readEndings } from '../backups/endings/endings-file';
export type { Batch, Contents, Header } from '../backups/format';
export { load } from '../backups/loading';
export { checkBackup, readBackup, readHeader } from '../backups/reading';
export { writeBackup } from '../backups/writing';
export { JOBS } from '../jobs';
export { DecisionsChecked } from '../migrations/1798761603003-decisions-checked';
export { MIGRATIONS } from '../migrations';
export { openDatabase } from '../open-database';
export { RULESETS } from '../rulesets';
export { withAppDefaults } from '../server-options';

// What loads the server's code into this process.
export { GameOperations, withoutNulls } from './in-process/game-operations';
export { newAccount, newClub, TestClub, type Member, type Person } from './in-process/people';
export { DUEL, TestServer } from './in-process/test-server';
export { QUICK_HASH, UNLIMITED_QUOTAS, UNLIMITED_RATES } from './in-process/tuning';

// What loads the server's code into this process.
export { GameOperations, withoutNulls } from './game-client';
export { newAccount, newClub, TestClub, type Member, type Person } from './people';
export { DUEL, TestServer } from './test-server';
export { QUICK_HASH, UNLIMITED_QUOTAS, UNLIMITED_RATES } from './tuning';

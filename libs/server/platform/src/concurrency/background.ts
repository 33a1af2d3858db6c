/**
 * A provider that works by itself while the server is listening. The server waits for `start` before it says that it
 * is running, and for `stop` before it closes the database. Nest's own hooks come too early, and in no fixed order.
 */
export interface Background {
  start(): unknown;
  stop(): unknown;
}

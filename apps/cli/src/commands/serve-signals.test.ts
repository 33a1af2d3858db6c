import { EventEmitter } from 'node:events';
import { stopRequest } from './serve-signals';

afterEach(() => jest.useRealTimers());

test("a second signal forces the stop, but npm's echo of the first does not", async () => {
  jest.useFakeTimers();
  const [signals, force] = [new EventEmitter(), jest.fn()];
  const stopped = stopRequest(force, signals);
  signals.emit('SIGINT');
  await stopped;
  jest.advanceTimersByTime(50);
  signals.emit('SIGINT');
  expect(force).not.toHaveBeenCalled();
  jest.advanceTimersByTime(1000);
  signals.emit('SIGTERM');
  expect(force).toHaveBeenCalledTimes(1);
});

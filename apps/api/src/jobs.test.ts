import { JOBS } from './jobs';

// Loading either would cost every thread time and memory as it starts.
jest.mock('@nestjs/common', () => {
  throw new Error('A job imports NestJS.');
});
jest.mock('typeorm', () => {
  throw new Error('A job imports TypeORM.');
});

test('the jobs load without NestJS or TypeORM, and no two have one name', () => {
  expect(new Set(JOBS.map(({ name }) => name)).size).toBe(JOBS.length);
});

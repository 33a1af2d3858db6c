import { defineConfig } from '@playwright/test';
import tests from '../../playwright.config';

export default defineConfig({
  ...tests,
  testDir: '.',
  testMatch: '*.measure.ts',
  retries: 0,
  timeout: 0,
  use: { ...tests.use, deviceScaleFactor: 1 },
});

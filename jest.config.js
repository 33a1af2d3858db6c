module.exports = {
  projects: [
    '<rootDir>/libs/domain/*/jest.config.js',
    '<rootDir>/libs/server/*/jest.config.js',
    '<rootDir>/apps/*/jest.config.js',
    '<rootDir>/tools/jest.config.js',
  ],
  testTimeout: 120_000,
};

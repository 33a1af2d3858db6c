module.exports = {
  ...require('../../jest.preset.js'),
  displayName: 'api-e2e',
  globalSetup: require.resolve('../../tools/lib/test-database.mjs'),
};

module.exports = {
  ...require('../../jest.preset.js'),
  displayName: 'cli',
  globalSetup: require.resolve('../../tools/lib/test-database.mjs'),
};

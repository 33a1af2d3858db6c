module.exports = {
  ...require('../jest.preset.js'),
  displayName: 'tools',
  globalSetup: require.resolve('./lib/test-database.mjs'),
};

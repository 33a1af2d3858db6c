module.exports = { ...require('../../jest.preset.js'), displayName: 'api', testTimeout: 120_000 };

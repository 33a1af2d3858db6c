module.exports = { ...require('../../../jest.preset.js'), displayName: 'phoenix-command' };

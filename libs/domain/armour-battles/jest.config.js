module.exports = { ...require('../../../jest.preset.js'), displayName: 'armour-battles' };

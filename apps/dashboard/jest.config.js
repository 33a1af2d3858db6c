module.exports = { ...require('../../jest.preset.js'), displayName: 'dashboard', roots: ['<rootDir>/src'] };

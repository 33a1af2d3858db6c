const { paths } = require('./tsconfig.base.json').compilerOptions;
const { join } = require('node:path');

// jest cannot require ES modules on Node 20, so swc converts these, nested copies included.
const esmPackages = [
  '@nestjs',
  'github-slugger',
  'hucre',
  'marked',
  '@noble',
  'path-to-regexp',
  'cookie',
  'content-disposition',
  'web-push',
  'https-proxy-agent',
  'agent-base',
  'proxy-agent-negotiate',
];

const swc = {
  jsc: {
    target: 'es2023',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
  },
  module: { type: 'commonjs' },
};

module.exports = {
  testEnvironment: join(__dirname, 'jest.environment.js'),
  testTimeout: 120_000,
  testMatch: ['**/*.test.ts'],
  transform: { '\\.(ts|m?js)$': ['@swc/jest', swc] },
  transformIgnorePatterns: [`^(?!.*/node_modules/(${esmPackages.join('|')})/).*/node_modules/`],
  moduleNameMapper: Object.fromEntries(
    Object.entries(paths).map(([name, [file]]) => [`^${name}$`, join(__dirname, file)]),
  ),
};

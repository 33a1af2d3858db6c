import { fileURLToPath } from 'node:url';
import { PHASE_DEVELOPMENT_SERVER } from 'next/constants.js';

const api = process.env.SANDTABLE_API ?? 'http://127.0.0.1:4000';

const common = {
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    // Each file costs a phone a round trip and its headers, and small ones compress badly.
    turbopackChunking: { minChunkSize: 50_000 },
    // Otherwise every page waits for the styles of all.
    cssChunking: { type: 'graph', requestCost: 40_000 },
  },
  turbopack: { root: fileURLToPath(new URL('../..', import.meta.url)) },
  // The build runs it to draw the pictures.
  serverExternalPackages: ['esbuild'],
  // The `typecheck` target does this.
  typescript: { ignoreBuildErrors: true },
};

const development = {
  devIndicators: false,
  allowedDevOrigins: ['127.0.0.1'],
  rewrites: async () =>
    ['/graphql', '/api/:path*'].map((source) => ({ source, destination: `${api}${source}` })),
};

export default (phase) => ({
  ...common,
  ...(phase === PHASE_DEVELOPMENT_SERVER
    ? development
    : { output: 'export', distDir: '../../dist/dashboard' }),
});

declare module '*.css';

declare module 'swagger-ui-dist/swagger-ui-bundle.js' {
  export default function swaggerUi(options: Record<string, unknown>): unknown;
}

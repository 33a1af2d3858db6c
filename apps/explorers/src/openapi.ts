import swaggerUi from 'swagger-ui-dist/swagger-ui-bundle.js';
import { oneOperationAtATime } from './one-operation';
import './openapi.css';

swaggerUi({
  dom_id: '#explorer',
  url: '/api/openapi.json',
  // Its badge would send the document's address to swagger.io.
  validatorUrl: null,
  plugins: [oneOperationAtATime],
  deepLinking: true,
  // Each operation shows its own types; the list of them all runs to hundreds.
  defaultModelsExpandDepth: -1,
});

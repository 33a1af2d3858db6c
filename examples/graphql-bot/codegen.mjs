// Runs GraphQL Code Generator. Its command takes the same schema, documents, plugins and config.
import { codegen } from '@graphql-codegen/core';
import * as typedDocumentNode from '@graphql-codegen/typed-document-node';
import * as operations from '@graphql-codegen/typescript-operations';
import { parse } from 'graphql';
import { readFileSync, writeFileSync } from 'node:fs';

const read = (file) => parse(readFileSync(file, 'utf8'));
const filename = 'operations.generated.ts';

const types = await codegen({
  filename,
  schema: read('../../schemas/schema.graphql'),
  documents: ['../../schemas/fragments.graphql', 'operations.graphql'].map((file) => ({
    document: read(file),
  })),
  plugins: [{ operations: {} }, { typedDocumentNode: {} }],
  pluginMap: { operations, typedDocumentNode },
  config: {
    // A candidate is an order's input, so it goes back to giveOrder with no cast.
    scalars: { OrderValue: 'OrderInput' },
    // Apollo Client asks for __typename everywhere but at the root.
    nonOptionalTypename: true,
    skipTypeNameForRoot: true,
  },
});
writeFileSync(filename, types);

import { buildSchema, parse, print, validate } from 'graphql';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mutation } from './mutation';

const SOURCE = join(__dirname, '..');
const schema = buildSchema(readFileSync(join(SOURCE, '../../../schemas/schema.graphql'), 'utf8'));

/** Each call's field and variables. The compiler checks the field, but not that it takes these arguments. */
const calls = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  .filter((path) => /(?<!\.test)\.tsx?$/.test(path))
  .map((path) => readFileSync(join(SOURCE, path), 'utf8'))
  .flatMap((text) =>
    [...text.matchAll(/= mutation\(\s*'(\w+)'(?:,\s*(?:'([^']*)'|(\w+)))?/g)].map(
      ([, field, given, named]) => [
        field,
        named ? text.split(`const ${named} = \``)[1]?.split('`')[0] : given,
      ],
    ),
  );

test.each(calls)('%s is given arguments that the schema accepts', (field, variables) => {
  const text = print(mutation(field as 'signOut', variables) as never);
  expect(validate(schema, parse(text))).toEqual([]);
});

import { apiDocuments } from '@sandtable/api';
import { ENUM_VALUES } from '@sandtable/api/testing';
import { buildSchema, isEnumType, isUnionType, isScalarType } from 'graphql';

const { graphql, openapi } = apiDocuments();
const document = JSON.parse(openapi);

type Part = [where: string, description: string | null | undefined];

function undescribed(parts: Part[]): string[] {
  expect(parts.length).toBeGreaterThan(100);
  return parts.filter(([, description]) => !description?.trim()).map(([where]) => where);
}

test('every GraphQL type, field, argument and enum value is described', () => {
  const types = Object.values(buildSchema(graphql).getTypeMap()).filter(({ astNode }) => astNode);
  const parts = types.flatMap((type): Part[] => {
    const isLeaf = isUnionType(type) || isScalarType(type);
    const members = isLeaf ? [] : isEnumType(type) ? type.getValues() : Object.values(type.getFields());
    return [
      [type.name, type.description],
      ...members.flatMap(({ name, description, args = [] }): Part[] => [
        [`${type.name}.${name}`, description],
        ...args.map((each: any): Part => [`${type.name}.${name}(${each.name})`, each.description]),
      ]),
    ];
  });
  expect(undescribed(parts)).toEqual([]);
});

test('every OpenAPI operation, parameter, answer, schema, property and enum value is described', () => {
  const operations = Object.values<object>({ ...document.paths, ...document.webhooks }).flatMap((each) =>
    Object.values(each),
  );
  const parts = [
    ...operations.flatMap(({ operationId, summary, parameters = [], responses }): Part[] => [
      [operationId, summary],
      ...parameters.map(({ name, description }: any) => [`${operationId}(${name})`, description]),
      ...Object.entries<any>(responses).map(([status, { description }]) => [
        `${operationId} ${status}`,
        description,
      ]),
    ]),
    ...Object.entries<any>(document.components.schemas).flatMap(([name, schema]): Part[] => [
      [name, schema.description],
      ...Object.entries<any>(schema.properties ?? {}).map(([key, each]) => [
        `${name}.${key}`,
        each.description,
      ]),
      ...(schema.enum ?? []).map((value: string) => [
        `${name}.${value}`,
        schema.description.split(`- \`${value}\`:`)[1],
      ]),
    ]),
  ];
  expect(undescribed(parts)).toEqual([]);
});

test('the glossary describes no value that has gone', () => {
  const schema = buildSchema(graphql);
  const gone = Object.entries(ENUM_VALUES).flatMap(([name, meanings]) => {
    const type = schema.getType(name);
    const values = isEnumType(type)
      ? type.getValues().map((each) => each.name)
      : document.components.schemas[name]?.enum;
    return Object.keys(meanings).flatMap((value) => (values?.includes(value) ? [] : `${name}.${value}`));
  });
  expect(gone).toEqual([]);
});

import type { EnumGlossary, EnumType, JsonSchema, NamedType, Use } from './type-model';

export function referenceTo(name: string): JsonSchema {
  return { $ref: `#/components/schemas/${name}` };
}

export function jsonSchemaOfUse({ shape, nullable, description }: Use): JsonSchema {
  const items = shape.kind === 'list' ? { type: 'array', items: jsonSchemaOfUse(shape.item) } : {};
  const plain = shape.kind === 'named' ? referenceTo(shape.name) : { ...items, ...shape.json };
  return { description, ...(nullable ? { anyOf: [plain, { type: 'null' }] } : plain) };
}

/** JSON Schema has no place for a value's description, so they follow the enum's as a list. */
function withValues({ name, description = '', values }: EnumType, glossary: EnumGlossary): string {
  const lines = values.flatMap((value) => {
    const meaning = glossary[name]?.[value];
    return meaning ? [`- \`${value}\`: ${meaning}`] : [];
  });
  return `${description}\n\n${lines.join('\n')}`.trim();
}

export function jsonSchemaOfType(type: NamedType, glossary: EnumGlossary): JsonSchema {
  const { description } = type;
  if (type.kind === 'enum')
    return { description: withValues(type, glossary), type: 'string', enum: type.values };
  // Not oneOf: two games may have variants that look alike.
  if (type.kind === 'union') return { description, anyOf: type.members.map(({ name }) => referenceTo(name)) };
  const fields = Object.entries(type.fields);
  return {
    description,
    type: 'object',
    properties: Object.fromEntries(fields.map(([name, use]) => [name, jsonSchemaOfUse(use)])),
    required: fields.filter(([, use]) => !use.optional).map(([name]) => name),
  };
}

import { capitalised } from '@sandtable/battle';
import { fieldsOf, pascalCase } from '@sandtable/game-graphql';
import { z } from 'zod';
import {
  lowerFirst,
  type Direction,
  type NamedType,
  type ObjectType,
  type Shape,
  type UnionType,
  type Use,
} from './type-model';
import { isSpellable, listBoundsOf, scalarOf, tagOf, unwrap, type Unwrapped } from './zod-parts';

/** Where a schema was met. */
export interface Place {
  direction: Direction;
  /** Goes before the names of variants. */
  prefix: string;
  /** The name for a type that has none of its own: its parent's, and its field's. */
  name: string;
}

/** Collects the named types behind zod schemas. */
export class TypeCatalogue {
  readonly types = new Map<string, NamedType>();
  /** The zod definition that owns each name. Copies made by `describe` share one. */
  private readonly owners = new Map<string, unknown>();

  add(schema: z.ZodType, place: Place): Use {
    const parts = unwrap(schema, place.direction);
    const { nullable, optional, description } = parts;
    return {
      shape: this.shapeOf(parts, { ...place, name: parts.id ?? place.name }),
      nullable,
      optional,
      description,
    };
  }

  /** Keeps these variants' names for them, so that a union nested in one cannot take another's. */
  reserve(variants: readonly z.ZodObject[], place: Place): void {
    for (const variant of variants) this.claim(suffixed(this.variantName(variant, place), place), variant);
  }

  addVariants(variants: readonly z.ZodObject[], place: Place, tagField = 'type'): UnionType['members'] {
    return variants.map((variant) => {
      const name = this.variantName(variant, place, tagField);
      const tag = tagOf(variant, tagField);
      if (!tag) throw new Error(`Each member of ${place.name} needs one fixed text in "${tagField}".`);
      this.addObject(unwrap(variant, place.direction), variant.shape, { ...place, name }, tag);
      return { key: lowerFirst(pascalCase(tag.value)), name: suffixed(name, place) };
    });
  }

  define(type: NamedType): void {
    this.claim(type.name, type);
    this.types.set(type.name, type);
  }

  private variantName(variant: z.ZodObject, place: Place, tagField = 'type'): string {
    const word = pascalCase(tagOf(variant, tagField)?.value ?? '');
    const usual = unwrap(variant, place.direction).id ?? place.prefix + word;
    const owner = this.owners.get(suffixed(usual, place));
    return owner === undefined || owner === variant.shape ? usual : place.name + word;
  }

  private claim(name: string, source: z.ZodType | NamedType): void {
    const owner =
      source instanceof z.ZodObject ? source.shape : source instanceof z.ZodType ? source.def : source;
    if ((this.owners.get(name) ?? owner) !== owner) {
      throw new Error(
        `Two different schemas are both called ${name}. Give one another id with .meta({ id }).`,
      );
    }
    this.owners.set(name, owner);
  }

  private shapeOf(parts: Unwrapped, place: Place): Shape {
    const { core, id } = parts;
    const { direction } = place;
    const description = parts.typeDescription ?? parts.description;
    // A placeholder for a type that is put together from every ruleset.
    if (core instanceof z.ZodCustom && id) return { kind: 'named', name: suffixed(id, place) };
    if (core instanceof z.ZodArray) {
      return { kind: 'list', item: this.add(core.element as z.ZodType, place), json: listBoundsOf(core) };
    }
    if (core instanceof z.ZodTuple) {
      const { items } = core.def;
      const json = { minItems: items.length, maxItems: items.length };
      return { kind: 'list', item: this.add(items[0] as z.ZodType, place), json };
    }
    if (core instanceof z.ZodEnum && core.options.every(isSpellable)) {
      this.claim(place.name, core);
      this.types.set(place.name, {
        kind: 'enum',
        name: place.name,
        direction,
        description,
        values: core.options,
      });
      return { kind: 'named', name: place.name };
    }
    if (core instanceof z.ZodDiscriminatedUnion) {
      const name = suffixed(place.name, place);
      this.claim(name, core);
      if (!this.types.has(name)) {
        const union: UnionType = { kind: 'union', name, direction, description, members: [] };
        this.types.set(name, union);
        union.members = this.addVariants(core.options as z.ZodObject[], place, core.def.discriminator);
      }
      return { kind: 'named', name };
    }
    const fields = fieldsOf(core);
    if (fields) {
      const tag = core instanceof z.ZodObject ? tagOf(core) : undefined;
      const name = tag && !id ? this.variantName(core as z.ZodObject, place) : place.name;
      return this.addObject(parts, fields, { ...place, name }, tag);
    }
    const scalar = scalarOf(core);
    if (scalar) return scalar;
    throw new Error(
      `${place.name} is a zod ${core.def.type}, which GraphQL cannot express. Use objects and arrays.`,
    );
  }

  private addObject(
    parts: Unwrapped,
    fields: Record<string, z.ZodType>,
    place: Place,
    tag: ObjectType['tag'],
  ): Shape {
    const name = suffixed(place.name, place);
    this.claim(name, parts.core);
    if (!this.types.has(name)) {
      const description = parts.typeDescription ?? parts.description;
      const type: ObjectType = {
        kind: 'object',
        name,
        direction: place.direction,
        description,
        fields: {},
        tag,
      };
      this.types.set(name, type);
      for (const [field, schema] of Object.entries(fields)) {
        const use = this.add(schema, { ...place, name: place.name + capitalised(field) });
        type.fields[field] = field === tag?.field ? { ...use, description: `Always \`${tag.value}\`.` } : use;
      }
    }
    return { kind: 'named', name };
  }
}

function suffixed(name: string, { direction }: Place): string {
  return direction === 'input' ? `${name}Input` : name;
}

import {
  getNullableType,
  isAbstractType,
  isLeafType,
  isListType,
  isNonNullType,
  type DocumentNode,
  type FieldNode,
  type GraphQLAbstractType,
  type GraphQLField,
  type GraphQLLeafType,
  type GraphQLObjectType,
  type GraphQLOutputType,
} from 'graphql';
import { collectFields, collectSubfields } from 'graphql/execution/collectFields.js';
import { getFieldDef, type ExecutionContext } from 'graphql/execution/execute.js';
import { nodesIn } from './documents';

/** What a type says of a value, worked out once. */
export type Shape = { isRequired: boolean } & (
  | { kind: 'leaf'; of: GraphQLLeafType }
  | { kind: 'list'; of: Shape }
  | { kind: 'object'; of: GraphQLObjectType }
  | { kind: 'abstract'; of: GraphQLAbstractType }
);

/** One field of one type, at one place in an answer. */
export interface PlannedField {
  key: string;
  parent: GraphQLObjectType;
  definition: GraphQLField<unknown, unknown>;
  nodes: readonly FieldNode[];
  shape: Shape;
  /** It has no resolver and no arguments, so it is only a property to read. */
  isPlain: boolean;
  below: Map<GraphQLObjectType, PlannedField[]> | undefined;
}

const shapes = new WeakMap<GraphQLOutputType, Shape>();

function newShape(given: GraphQLOutputType): Shape {
  const [isRequired, type] = [isNonNullType(given), getNullableType(given)];
  if (isListType(type)) return { isRequired, kind: 'list', of: shapeOf(type.ofType) };
  if (isLeafType(type)) return { isRequired, kind: 'leaf', of: type };
  if (isAbstractType(type)) return { isRequired, kind: 'abstract', of: type };
  return { isRequired, kind: 'object', of: type as GraphQLObjectType };
}

function shapeOf(type: GraphQLOutputType): Shape {
  const shape = shapes.get(type) ?? newShape(type);
  shapes.set(type, shape);
  return shape;
}

/** Only Boolean variables can change which fields are selected, through `@skip` and `@include`. */
function switchesOf({ variableValues }: ExecutionContext): string {
  return Object.entries(variableValues)
    .filter(([, value]) => typeof value === 'boolean')
    .join();
}

/** The latest of each document. It goes when the document does, and `bytesOfDocument` counts it. */
const plans = new WeakMap<DocumentNode, Plan>();

/** Which fields an operation selects. It grows as answers reach new places, so no document is costly to plan. */
export class Plan {
  private root: PlannedField[] | undefined;
  private size = 0;

  private constructor(
    private readonly document: DocumentNode,
    private readonly operation: ExecutionContext['operation'],
    private readonly switches: string,
  ) {}

  static of(document: DocumentNode, context: ExecutionContext): Plan {
    const [known, switches] = [plans.get(document), switchesOf(context)];
    if (known?.operation === context.operation && known.switches === switches) return known;
    const plan = new Plan(document, context.operation, switches);
    plans.set(document, plan);
    return plan;
  }

  rootFields(context: ExecutionContext): PlannedField[] {
    const { schema, fragments, variableValues, operation } = context;
    const type = schema.getRootType(operation.operation) as GraphQLObjectType;
    return (this.root ??= this.planned(
      context,
      type,
      collectFields(schema, fragments, variableValues, type, operation.selectionSet),
    ));
  }

  fieldsBelow(context: ExecutionContext, field: PlannedField, type: GraphQLObjectType): PlannedField[] {
    const known = field.below?.get(type);
    if (known) return known;
    const { schema, fragments, variableValues } = context;
    const selected = collectSubfields(schema, fragments, variableValues, type, field.nodes);
    const fields = this.planned(context, type, selected);
    (field.below ??= new Map()).set(type, fields);
    return fields;
  }

  private planned(
    { schema }: ExecutionContext,
    parent: GraphQLObjectType,
    selected: Map<string, readonly FieldNode[]>,
  ): PlannedField[] {
    const fields = [...selected].map(([key, nodes]): PlannedField => {
      const definition = getFieldDef(schema, parent, nodes[0] as FieldNode) as PlannedField['definition'];
      const isPlain = !definition.resolve && definition.args.length === 0;
      this.size += nodes.length;
      const shape = shapeOf(definition.type);
      return { key, parent, definition, nodes: nodes.slice(), shape, isPlain, below: undefined };
    });
    // Fragments can make a plan far larger than its document. Such a one serves only the answers that have it now.
    if (this.size > nodesIn(this.document) && plans.get(this.document) === this) plans.delete(this.document);
    return fields;
  }
}

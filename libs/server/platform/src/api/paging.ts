import { z } from 'zod';
import { LIMITS } from '../settings/limits';
import { malformedField } from '../errors/request-error';
import { isUuid } from '../secrets/secrets';

export const USUAL_PAGE_SIZE = 50;

const size = z.int().min(1).max(LIMITS.pageSize).optional();
const cursor = z.string().max(2000).optional();

export const forwardPageSchema = z.object({
  first: size.describe(`How many, from the start. The default is ${USUAL_PAGE_SIZE}.`),
  after: cursor.describe('Only what follows this cursor.'),
});

export const searchPageSchema = forwardPageSchema.extend({
  search: z.string().max(100).optional().describe('Only those whose name holds this.'),
});

const seqCursor = z
  .string()
  .regex(/^\d{1,9}$/, 'Expected a sequence number')
  .optional();

/** For lists that are numbered from 1, where a cursor is the number. */
export const numberedPageSchema = z.object({
  first: forwardPageSchema.shape.first,
  after: seqCursor.describe('Only what follows this sequence number.'),
  last: size.describe('How many, from the end.'),
  before: seqCursor.describe('Only what precedes this sequence number.'),
});

export const resumeSchema = z.object({
  after: z
    .int()
    .min(0)
    .max(999_999_999)
    .optional()
    .describe('The last number that you have; 0 for all. By default, the latest.'),
});

export type Resume = z.infer<typeof resumeSchema>;
export type ForwardPage = z.infer<typeof forwardPageSchema>;
export type SearchPage = z.infer<typeof searchPageSchema>;
export type NumberedPage = z.infer<typeof numberedPageSchema>;

const pageInfoSchema = z
  .object({
    hasNextPage: z.boolean().describe('Whether more follow.'),
    hasPreviousPage: z.boolean().describe('Whether more precede.'),
    startCursor: z.string().nullable().describe("The first edge's cursor."),
    endCursor: z.string().nullable().describe("The last edge's cursor."),
  })
  .meta({ id: 'PageInfo', description: 'Where a page lies in its list.' });

export interface Connection<Node> {
  edges: { cursor: string; node: Node }[];
  pageInfo: z.infer<typeof pageInfoSchema>;
}

export function connectionSchema<Node>(name: string, node: z.ZodType<Node>): z.ZodType<Connection<Node>> {
  const edge = z
    .object({ cursor: z.string().describe('For `after` or `before`.'), node })
    .meta({ id: `${name}Edge`, description: 'An item with its cursor.' });
  return z
    .object({ edges: z.array(edge).describe('The items, in order.'), pageInfo: pageInfoSchema })
    .meta({ id: `${name}Connection`, description: 'One page of a list.' });
}

export function connectionOf<Node>(
  edges: Connection<Node>['edges'],
  more: { hasPreviousPage: boolean; hasNextPage: boolean },
): Connection<Node> {
  return {
    edges,
    pageInfo: { ...more, startCursor: edges[0]?.cursor ?? null, endCursor: edges.at(-1)?.cursor ?? null },
  };
}

/** A page of a list numbered from 1 to `count`. `load` gets what lies after one number and up to another. */
export async function numberedPage<Node extends { seq: number }>(
  { first, after, last, before }: NumberedPage,
  count: number,
  load: (after: number, upTo: number) => Promise<Node[]>,
): Promise<Connection<Node>> {
  let start = Math.min(Number(after ?? 0), count);
  let end = Math.min(before === undefined ? count : Number(before) - 1, count);
  const isBackward = first === undefined && (last !== undefined || before !== undefined);
  if (!isBackward) end = Math.min(end, start + (first ?? USUAL_PAGE_SIZE));
  if (isBackward || last !== undefined) start = Math.max(start, end - (last ?? USUAL_PAGE_SIZE));
  const nodes = start < end ? await load(start, end) : [];
  const edges = nodes.map((node) => ({ cursor: String(node.seq), node }));
  return connectionOf(edges, { hasPreviousPage: start > 0, hasNextPage: Math.max(end, 0) < count });
}

/** A place in a list that runs newest first. */
export interface AgeCursor {
  createdAt: Date;
  id: string;
}

/** A page of such a list. `load` gets the cursor to go on from, and how many rows to fetch. */
export async function newestFirstPage<Row extends AgeCursor, Node>(
  { first = USUAL_PAGE_SIZE, after }: ForwardPage,
  load: (after: AgeCursor | undefined, limit: number) => Promise<Row[]>,
  nodeOf: (row: Row) => Node,
): Promise<Connection<Node>> {
  const [, time, id = ''] = /^(\d{1,14})_(.*)$/.exec(after ?? '') ?? [];
  if (after !== undefined && !isUuid(id)) throw malformedField('after', 'This is not a cursor of this list');
  const rows = await load(time ? { createdAt: new Date(Number(time)), id } : undefined, first + 1);
  const edges = rows
    .slice(0, first)
    .map((row) => ({ cursor: `${row.createdAt.getTime()}_${row.id}`, node: nodeOf(row) }));
  return connectionOf(edges, { hasPreviousPage: after !== undefined, hasNextPage: rows.length > first });
}

/** Ends the WHERE clause of such a list's SQL, whose first three parameters are `ageParameters`. */
export const AFTER_AGE = `($1::timestamptz IS NULL OR (created_at, id) < ($1, $2::uuid))
  ORDER BY created_at DESC, id DESC LIMIT $3`;

export function ageParameters(after: AgeCursor | undefined, limit: number): unknown[] {
  return [after?.createdAt ?? null, after?.id ?? null, limit];
}

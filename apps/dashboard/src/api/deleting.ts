import type { DocumentInput } from 'urql';
import { change, expected, type Outcome } from './client';

/** Runs a mutation that deletes. It is no failure if somebody else was quicker. */
export async function deleteById<Result extends Outcome>(
  document: DocumentInput<{ outcome: Result }, { id: string }>,
  id: string,
): Promise<void> {
  const outcome: Outcome = await change(document, { id });
  if (outcome.__typename !== 'NotFound') expected(outcome, 'Deleted');
}

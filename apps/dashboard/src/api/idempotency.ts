/** A request that is repeated later than this is taken for a new intent. */
const RETRY_WITHIN = 10 * 60_000;

interface Unanswered {
  operation: string;
  key: string;
  at: number;
}

/** By operation and input: the changes that the server may or may not have made. */
const unanswered = new Map<string, Unanswered>();

/** `crypto.randomUUID` needs https. */
export function newKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
}

/**
 * Sends a change under a new idempotency key, or under its old one if the same change has just gone unanswered.
 * `isLost` says whether an error leaves it unknown what the server did.
 */
export async function withKey<Answer>(
  operation: string,
  input: unknown,
  send: (headers: Record<string, string>) => Promise<Answer>,
  isLost: (error: unknown) => boolean,
): Promise<Answer> {
  const request = JSON.stringify([operation, input]);
  const earlier = unanswered.get(request);
  const isRetry = earlier !== undefined && Date.now() - earlier.at < RETRY_WITHIN;
  const key = isRetry ? earlier.key : newKey();
  unanswered.delete(request);
  try {
    const answer = await send({ 'idempotency-key': key });
    // After "pause" went unanswered and "resume" was done, "pause" is meant anew.
    for (const [other, lost] of unanswered)
      if (!isRetry && lost.operation === operation) unanswered.delete(other);
    return answer;
  } catch (error) {
    if (isLost(error)) unanswered.set(request, { operation, key, at: Date.now() });
    throw error;
  }
}

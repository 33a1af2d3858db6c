import type { Client, Reply } from '@sandtable/test-kit';

export function upload(client: Client, path: string, body: string | Buffer): Promise<Reply> {
  return client.send('POST', `/api/v1${path}`, body, { 'content-type': 'application/octet-stream' });
}

/** The lines of an exported table. */
export async function linesOf(client: Client, path: string): Promise<string[]> {
  const { status, text } = await client.get(path);
  if (status !== 200) throw new Error(text);
  return text.trimEnd().split('\r\n');
}

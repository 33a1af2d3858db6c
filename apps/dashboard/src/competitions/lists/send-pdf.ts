import { rest } from '../../api/rest';
import type { Army } from '../data/lists';
import type { Scope } from '../data/scope';

const LARGEST_PDF = 4 * 1024 * 1024;

export async function sendPdf(
  { id, key, refresh }: Scope,
  entrant: string,
  { faction, points }: Pick<Army, 'faction' | 'points'>,
  file: File,
): Promise<void> {
  if (file.size > LARGEST_PDF) throw new Error(`${file.name} is larger than the limit of 4 MB.`);
  const query = new URLSearchParams({
    faction,
    ...(points !== null && { points: String(points) }),
    ...(key && { key }),
  });
  await rest(`competitions/${id}/lists/${entrant}/pdf?${query}`, { method: 'PUT', body: file }).finally(
    refresh,
  );
}

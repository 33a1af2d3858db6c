import { succeed } from '../../api/client';
import { mutation } from '../../api/mutation';
import { refreshMe } from './use-me';

const Rename = mutation('renameGuest', '$name: String');

export async function rename(name: string): Promise<void> {
  await succeed(Rename, { name: name.trim() || null });
  await refreshMe();
}

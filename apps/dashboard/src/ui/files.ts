import { decodeText } from '@sandtable/battle';

export function download(name: string, content: string | Blob, type = 'application/json'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A chosen file's text, in whichever encoding it was saved. One that is too large is refused unread. */
export async function textOf(file: File, largest: number, tooLarge: string): Promise<string> {
  if (file.size > largest) throw new Error(`${tooLarge}.`);
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

export function download(name: string, content: string | Blob, type = 'application/json'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The decoder is large, so it is fetched when the first file is read. */
export async function decoded(bytes: ArrayBuffer): Promise<string> {
  const { decodeText } = await import('@sandtable/battle/decode-text');
  return decodeText(new Uint8Array(bytes));
}

/** A chosen file's text, in whichever encoding it was saved. One that is too large is refused unread. */
export async function textOf(file: File, largest: number, tooLarge: string): Promise<string> {
  if (file.size > largest) throw new Error(`${tooLarge}.`);
  return decoded(await file.arrayBuffer());
}

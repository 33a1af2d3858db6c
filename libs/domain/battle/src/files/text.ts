/** Without a byte-order mark, and with one kind of line ending. */
export function plainText(text: string): string {
  return text.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
}

/** Plain ASCII, which is safe in a header and on every file system. */
export function fileNameOf(title: string, ending: string): string {
  const words = title
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ['sandtable'];
  return `${words.join('-').slice(0, 60)}${ending}`;
}

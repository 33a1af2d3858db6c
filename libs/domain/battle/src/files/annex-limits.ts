/** Together they keep a file's annex to about 20 MB. */
export const ANNEX_LIMITS = {
  noteCharacters: 1000,
  arrowsPerNote: 12,
  sharedNotes: 300,
  captionCharacters: 200,
  photos: 60,
  photoBytes: 700 * 1024,
  allPhotoBytes: 12 * 1024 * 1024,
  /** Pixels along either edge. */
  photoEdge: 4096,
} as const;

const LARGEST_CHOSEN = 50 * 1024 * 1024;
/** Sixty of these fill a battle's room for photos. */
const BYTES_WANTED = 200 * 1024;
const ATTEMPTS = [
  { edge: 1600, quality: 0.8 },
  { edge: 1600, quality: 0.6 },
  { edge: 1280, quality: 0.6 },
  { edge: 1024, quality: 0.5 },
];

/** An `img` turns a photo as its Exif data says, in every browser, and reads HEIC where the system can. */
async function decoded(file: File): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    return image;
  } catch {
    throw new Error(`This browser cannot read ${file.name} as a photo. Choose a JPEG or a PNG.`);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function redrawn(image: HTMLImageElement, edge: number, quality: number): string {
  const scale = Math.min(1, edge / Math.max(image.naturalWidth, image.naturalHeight));
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(image.naturalWidth * scale));
  canvas.height = Math.max(1, Math.round(image.naturalHeight * scale));
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot scale a photo down.');
  // JPEG has no transparency, and would turn it black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/jpeg', quality).replace(/^.*?,/, '');
}

/** A small, upright JPEG in base64. Only its pixels are copied, so its location never leaves the phone. */
export async function scaledDown(file: File): Promise<string> {
  if (file.size > LARGEST_CHOSEN) throw new Error(`${file.name} is larger than the limit of 50 MB.`);
  const image = await decoded(file);
  let data = '';
  for (const { edge, quality } of ATTEMPTS) {
    data = redrawn(image, edge, quality);
    if (data.length * 0.75 <= BYTES_WANTED) break;
  }
  return data;
}

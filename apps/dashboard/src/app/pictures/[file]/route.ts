import { readPictures } from '../../../shell/pictures/read-pictures';

export const dynamic = 'force-static';

export async function generateStaticParams(): Promise<{ file: string }[]> {
  return Object.keys(await readPictures()).map((file) => ({ file }));
}

export async function GET(_: Request, { params }: { params: Promise<{ file: string }> }): Promise<Response> {
  const picture = (await readPictures())[(await params).file];
  return new Response(picture, { status: picture ? 200 : 404, headers: { 'content-type': 'image/svg+xml' } });
}

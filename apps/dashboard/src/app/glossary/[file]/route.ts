import { manualNames, readGlossary } from '../../../shell/manuals/manuals';

export const dynamic = 'force-static';

export function generateStaticParams(): { file: string }[] {
  return manualNames().map((name) => ({ file: `${name}.json` }));
}

export async function GET(_: Request, { params }: { params: Promise<{ file: string }> }): Promise<Response> {
  return Response.json(readGlossary((await params).file.replace(/\.json$/, '')));
}

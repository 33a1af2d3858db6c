import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ManualPage } from '../../../shell/manuals/manual-page';
import { manualNames, readManual } from '../../../shell/manuals/manuals';

type Props = { params: Promise<{ name: string }> };

export const dynamicParams = false;

export function generateStaticParams(): { name: string }[] {
  return manualNames().map((name) => ({ name }));
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: readManual((await params).name).title };
}

export default async function RulePage({ params }: Props): Promise<ReactNode> {
  return <ManualPage manual={readManual((await params).name)} />;
}

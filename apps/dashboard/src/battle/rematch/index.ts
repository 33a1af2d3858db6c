import dynamic from 'next/dynamic';

export const Rematch = dynamic(async () => (await import('./rematch')).Rematch, { ssr: false });
export const WaitingRematch = dynamic(async () => (await import('./rematch')).WaitingRematch, { ssr: false });

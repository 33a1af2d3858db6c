import type { RunningServer } from '@sandtable/api';
import { toString as drawQrCode } from 'qrcode';

export interface Circumstances {
  /** Where the embedded database is; none with a Postgres server. */
  dataDir: string | undefined;
  hasDashboard: boolean;
  hasPublicUrl: boolean;
  guestPlay: boolean;
  openSignUp: boolean;
  /** Colours make the code dark on light in any terminal, but would litter a log. */
  isTerminal: boolean;
}

async function reachOf(
  { loopbackOnly, shareUrl, otherUrls }: RunningServer,
  isTerminal: boolean,
): Promise<string> {
  if (loopbackOnly) return 'Only this computer can reach it. Add --host 0.0.0.0 to let your network in.';
  const code = await drawQrCode(shareUrl, isTerminal ? { type: 'terminal', small: true } : { type: 'utf8' });
  const others = `\nOn this computer's other networks it is at ${otherUrls.join(' and ')}\nIf phones need one of those, start it again with PUBLIC_URL set to that address.`;
  return `Others can reach it at ${shareUrl}\n${code}${otherUrls.length > 0 ? others : ''}`;
}

/** What `serve` prints once it is listening. */
export async function greetingOf(server: RunningServer, circumstances: Circumstances): Promise<string[]> {
  const { dataDir, hasDashboard, hasPublicUrl, guestPlay, openSignUp, isTerminal } = circumstances;
  const { url, shareUrl, administratorPath, demoPath } = server;
  const origin = hasPublicUrl ? shareUrl : url;
  return [
    `Sandtable is running at ${url}`,
    await reachOf(server, isTerminal),
    dataDir
      ? `Battles are stored in ${dataDir}`
      : 'Battles are stored in the Postgres server at DATABASE_URL.',
    !hasDashboard && 'This build has the API alone, with no dashboard.',
    !guestPlay && 'Guest play is off: playing takes an account.',
    !openSignUp && 'Open sign-up is off: a new account takes a link.',
    administratorPath &&
      `\nTo become this server's administrator, open this link. It works once, for a day.\n  ${origin}${administratorPath}`,
    demoPath &&
      `\nThe sample club is at ${origin}/clubs. To sign in as its owner, open this link and choose a password.\n  ${origin}${demoPath}`,
  ].flatMap((line) => line || []);
}

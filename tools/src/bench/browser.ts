import { chromium, type Browser } from '@playwright/test';

/** Over plain HTTP under such a name, as in a club's hall, a browser asks for gzip and has no `crypto.subtle`. */
const HALL = 'club.test';

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: process.env['CHROMIUM'],
    args: [
      '--disable-background-networking',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${HALL} 127.0.0.1`,
    ],
  });
}

export function addressInAHall({ url }: { url: string }): string {
  return url.replace('127.0.0.1', HALL);
}

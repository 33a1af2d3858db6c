import { toString as drawQrCode } from 'qrcode';
import { greetingOf } from './serve-greeting';

const server = {
  url: 'http://localhost:4000',
  shareUrl: 'http://192.168.1.20:4000',
  otherUrls: [],
  close: async () => undefined,
};
const usual = {
  dataDir: undefined,
  hasDashboard: true,
  hasPublicUrl: false,
  guestPlay: true,
  openSignUp: true,
  isTerminal: false,
};

test("on a network it gives that network's address, and a QR code of it", async () => {
  const code = await drawQrCode(server.shareUrl, { type: 'utf8' });
  expect(await greetingOf({ ...server, loopbackOnly: false }, usual)).toContain(
    `Others can reach it at ${server.shareUrl}\n${code}`,
  );
  expect((await greetingOf({ ...server, loopbackOnly: true }, usual)).join()).not.toContain('█');
});

test("it lists the addresses on the computer's other networks", async () => {
  const otherUrls = ['http://10.8.0.6:4000', 'http://192.168.56.1:4000'];
  const lines = await greetingOf({ ...server, otherUrls, loopbackOnly: false }, usual);
  expect(lines[1]).toContain('it is at http://10.8.0.6:4000 and http://192.168.56.1:4000');
});

test.each([
  [false, 'http://localhost:4000/link/sample'],
  [true, 'http://192.168.1.20:4000/link/sample'],
])("with a public URL %s, the demo's link is %s", async (hasPublicUrl, link) => {
  const lines = await greetingOf(
    { ...server, loopbackOnly: false, demoPath: '/link/sample' },
    { ...usual, hasPublicUrl },
  );
  expect(lines.at(-1)).toContain(link);
});

import { hostOf, mayBeReached } from './addresses';

// These functions are pure: nothing here opens a socket or looks up a name.

const words = (text: string) => text.trim().split(/\s+/);

const NOT_PUBLIC = {
  'this machine': '127.0.0.1 127.255.255.254 0.0.0.0 0.1.2.3 ::1 :: 0:0:0:0:0:0:0:1',
  'private networks': '10.0.0.0 10.255.255.255 172.16.0.0 172.31.255.255 192.168.0.1 fc00::1 fdff::1 fec0::1',
  "a carrier's network": '100.64.0.0 100.127.255.255',
  'link-local': '169.254.0.1 169.254.255.255 fe80::1 FE80::1 febf::1 fe80::1%eth0',
  "clouds' own services": '169.254.169.254 100.100.100.200 168.63.129.16 192.0.0.192 fd00:ec2::254',
  'groups of machines': '224.0.0.1 239.255.255.255 255.255.255.255 ff02::1',
  reserved: '192.0.2.1 198.18.0.1 198.51.100.1 203.0.113.1 240.0.0.1 2001:db8::1 3fff::1 100::1 4000::1',
  'IPv4 inside IPv6':
    '::ffff:127.0.0.1 ::ffff:7f00:1 ::ffff:a9fe:a9fe ::ffff:168.63.129.16 ::127.0.0.1 ::a00:1 ::ffff:0:a00:1',
  'tunnels to IPv4': '64:ff9b::a00:1 64:ff9b:1::1 2002:7f00:1:: 2001:0:4136:e378:8000:63bf:3fff:fdd2',
  'not an address as a resolver spells one': 'localhost 127.1 0x7f.0.0.1 010.0.0.1 134744072 1.1.1.1.1 [::1]',
};

test.each(Object.entries(NOT_PUBLIC))('refuses %s', (_kind, addresses) => {
  expect(words(addresses).filter((address) => mayBeReached(address))).toEqual([]);
});

test('allows public addresses, up to the edges of the private ranges', () => {
  const addresses = words(`
    9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 126.255.255.255 128.0.0.0 169.253.255.255 169.255.0.0
    172.15.255.255 172.32.0.0 192.167.255.255 192.169.0.0 223.255.255.255 2600::1 2a00::1 ::ffff:11.0.0.0`);
  expect(addresses.filter((address) => !mayBeReached(address))).toEqual([]);
});

test.each([
  [
    '2130706433 0x7f000001 017700000001 127.1 0x7f.1 0177.0.0.1 127.0.0.1. １２７.０.０.１ %31%32%37.0.0.1',
    '127.0.0.1',
  ],
  ['0 0x0', '0.0.0.0'],
  ['0xa9fea9fe 169.254.43518', '169.254.169.254'],
  ['[0:0:0:0:0:0:0:1] [::0001]', '::1'],
  ['[::ffff:127.0.0.1] [0:0:0:0:0:FFFF:7F00:0001]', '::ffff:7f00:1'],
])('a URL that spells its host as any of %s means %s', (spellings, address) => {
  expect(new Set(words(spellings).map((host) => hostOf(new URL(`http://${host}/`))))).toEqual(
    new Set([address]),
  );
  expect(mayBeReached(address)).toBe(false);
});

test("the operator's networks are allowed, and no others", () => {
  const networks = ['192.168.1.0/24', '127.0.0.1', 'fd12::/16'];
  const inside = words('192.168.1.0 192.168.1.255 ::ffff:192.168.1.9 127.0.0.1 fd12:1::1');
  const outside = words('192.168.2.0 127.0.0.2 ::1 fd13::1 169.254.169.254');
  expect([...inside, ...outside].filter((address) => mayBeReached(address, networks))).toEqual(inside);
});

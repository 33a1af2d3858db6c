import { resolveByDns } from './resolve-host';

const mockDns = { resolve4: jest.fn(), resolve6: jest.fn(), lookup: jest.fn() };

// The whole module is replaced, so no name server is asked.
jest.mock('node:dns/promises', () => ({
  lookup: (...args: unknown[]) => mockDns.lookup(...args),
  Resolver: function Resolver() {
    return mockDns;
  },
}));

test.each([
  ['both families', ['127.0.0.1'], ['::1'], ['127.0.0.1', '::1']],
  ['one family', ['127.0.0.1'], 'ENODATA', ['127.0.0.1']],
  ['the hosts file, when DNS does not know the name', 'ENOTFOUND', 'ENOTFOUND', ['127.0.0.9']],
  ['nothing, when the name server is slow', 'ETIMEOUT', 'ENODATA', []],
])('a name gives %s', async (_what, four, six, addresses) => {
  const giving = (answer: string | string[]) => () =>
    typeof answer === 'string' ? Promise.reject({ code: answer }) : Promise.resolve(answer);
  mockDns.resolve4.mockImplementation(giving(four));
  mockDns.resolve6.mockImplementation(giving(six));
  mockDns.lookup.mockResolvedValue([{ address: '127.0.0.9' }]);
  expect(await resolveByDns('receiver.test')).toEqual(addresses);
  expect(await resolveByDns('::1')).toEqual(['::1']);
});

// Uses a server as a club would, through its API alone, and notes what should be asked of it later.
import type { Side } from '@sandtable/battle';
import { png } from '@sandtable/server-battles/testing';
import { Client } from '@sandtable/test-kit';
import { randomUUID } from 'node:crypto';
import { newSession, succeeded, type Login, type Request, type SampleBattle } from './fixture';
import { prompted, Table } from './playing';

export const SAMPLE =
  'This is sample data. Its people are made up, and its passwords and tokens guard nothing.';
const PASSWORD = 'sample pass phrase';
/** Nothing is ever sent: each webhook is paused before anything happens. */
const LOOPBACK = 'http://127.0.0.1:9/sample';
const TOKENS =
  '... on ApiTokenConnection { edges { node { id kind name hint scopes clubId createdAt expiresAt } } }';

type Who = 'organiser' | 'member' | 'guest';

export class SampleData {
  readonly people: Record<string, Login> = { anybody: {} };
  readonly clients = {} as Record<Who, Client>;
  readonly battles: SampleBattle[] = [];
  readonly requests: Request[] = [];
  readonly downloads: { as: string; path: string }[] = [];
  scenario = { text: '', pack: '' };
  competition = '';
  recoveryCode = '';
  private club = '';

  constructor(private readonly server: { url: string; administratorPath?: string }) {}

  async make(): Promise<this> {
    await this.addPeople();
    await this.addClub();
    await this.addFinishedBattles();
    await this.addLiveBattles();
    await this.addCompetition();
    await this.addIntegrations();
    return this;
  }

  private ask(as: string, ...paths: string[]): void {
    this.requests.push(...paths.map((path) => ({ as, path })));
  }

  private async addPeople(): Promise<void> {
    const link = `link: "${this.server.administratorPath!.split('/').at(-1)}"`;
    for (const [who, more] of [
      ['organiser', `name: "Sample Organiser", ${link}`],
      ['member', 'name: "Sample Membré 🎲"'],
    ] as const) {
      const username = `sample-${who}`;
      this.clients[who] = await newSession(this.server);
      const { newRecoveryCodes } = await this.clients[who].mutate(
        `signUp(input: { username: "${username}", password: "${PASSWORD}", ${more} })`,
        '... on Account { newRecoveryCodes }',
      );
      if (who === 'member') this.recoveryCode = newRecoveryCodes[0];
      this.people[who] = { account: { username, password: PASSWORD } };
      this.ask(who, '/me/account');
    }
    const { token } = await succeeded(new Client(this.server).post('/guests', { name: 'Sample Guest' }));
    this.people['guest'] = { token };
    this.clients.guest = new Client(this.server, token);
    this.ask('guest', '/me');
  }

  private async addClub(): Promise<void> {
    const { organiser, member } = this.clients;
    const details = `name: "Sample Club", description: "${SAMPLE}", isPublic: true`;
    this.club = (await organiser.mutate(`createClub(input: { ${details} })`, '... on Club { id }')).id;
    const { token } = await organiser.mutate(
      `inviteToClub(club: "${this.club}")`,
      '... on OneTimeLink { token }',
    );
    await member.mutate(`useLink(token: "${token}")`);
    this.ask(
      'organiser',
      ...['', '/players', '/members', '/audit'].map((part) => `/clubs/${this.club}${part}`),
    );
  }

  private async newTable(input: object, { blue, red }: Record<Side, Who>): Promise<Table> {
    const seats = { blue: { holder: 'me' }, red: { holder: 'invitation' } };
    const { battle, invitations } = await this.clients[blue].create({
      scenario: undefined,
      ...input,
      ...seats,
    });
    await succeeded(this.clients[red].post(`/invitations/${invitations[0].token}/claim`));
    return new Table(battle.id, { blue: this.clients[blue], red: this.clients[red] });
  }

  private keep({ id }: Table, battle: Omit<SampleBattle, 'id'>): void {
    const { blue, red } = battle.players;
    this.battles.push({ id, ...battle });
    this.ask(blue, ...['', '/state', '/timeline?last=5'].map((part) => `/battles/${id}${part}`));
    // Each side has secrets of its own until the battle is over. After that, a past moment tells more.
    this.ask(red, `/battles/${id}/state${battle.file ? '?at=12' : ''}`);
  }

  private async addFinishedBattles(): Promise<void> {
    const players = { blue: 'guest', red: 'member' } as const;
    const { guest, member } = this.clients;
    for (const [game, scenario] of [
      ['armour-battles', 'meeting-engagement'],
      ['phoenix-command', 'farmhouse'],
    ]) {
      const table = await this.newTable({ scenario, visibility: 'public' }, players);
      const path = `/battles/${table.id}`;
      await succeeded(member.post(`${path}/chat`, { text: 'Sample chat: "good luck"\nand 100% fair dice' }));
      await table.play();
      const arrows = [{ from: { x: 100, y: 100 }, to: { x: 300, y: 200 } }];
      await succeeded(
        guest.post(`${path}/notes`, { seq: 6, text: 'Sample shared note', shared: true, arrows }),
      );
      await succeeded(member.post(`${path}/notes`, { seq: 7, text: 'Sample private note' }));
      this.keep(table, { about: `A finished battle of ${game}`, players, file: `${game}.battle.json` });
      this.ask('member', `${path}/chat`, `${path}/notes`);
      this.ask('anybody', path);
    }
  }

  /** The server's dice cannot be fixed, so a battle may end before it gets there. Then another is begun. */
  private async addLive(
    about: string,
    input: object,
    isFarEnough: Parameters<Table['play']>[0],
  ): Promise<Table> {
    const players = { blue: 'guest', red: 'organiser' } as const;
    for (let tries = 0; tries < 20; tries += 1) {
      const table = await this.newTable(input, players);
      if ((await table.play(isFarEnough)).phase !== 'playing') continue;
      this.keep(table, { about, players });
      return table;
    }
    throw new Error(`${about} never came about.`);
  }

  private async addLiveBattles(): Promise<void> {
    const { guest } = this.clients;
    const reaction = prompted('OpportunityPrompt');
    await this.addLive('Armour Battles, waiting on a reaction', { scenario: 'meeting-engagement' }, reaction);

    const tabletop = { scenario: 'farmhouse', table: 'real', dice: 'typed' };
    const asked = prompted('QuestionPrompt');
    const { id } = await this.addLive(
      'Phoenix Command on a real table, waiting for an answer',
      tabletop,
      (state, orders) => orders >= 20 && asked(state),
    );
    const input = `{ seq: 5, caption: "Sample photo", data: "${png().toString('base64')}" }`;
    const { path } = await guest.mutate(
      `addPhoto(battle: "${id}", input: ${input})`,
      '... on Photo { path }',
    );
    this.ask('guest', `/battles/${id}/photos`);
    this.downloads.push({ as: 'guest', path });

    const shipped = await succeeded(guest.get('/scenarios/ambush'));
    const { packText } = (await succeeded(guest.get('/rulesets'))).find(
      ({ id }: any) => id === shipped.ruleset,
    );
    const text = shipped.text
      .replace('id: ambush', 'id: sample-ambush')
      .replace(shipped.name, 'Sample Ambush');
    this.scenario = { text: `# Sample data.\n${text}`, pack: `# Sample data.\n${packText}` };
    const saved = await succeeded(guest.post('/saved-scenarios', this.scenario));
    const draft = `/drafts/${randomUUID()}`;
    await succeeded(this.clients.member.post(draft, { content: JSON.stringify(this.scenario) }, 'PUT'));
    this.ask('guest', `/saved-scenarios/${saved.id}`);
    this.ask('member', draft);
    await this.addLive(
      'Phoenix Command, with a custom scenario and tables',
      { savedScenario: saved.id },
      (_, orders) => orders >= 15,
    );
  }

  /** A Swiss in its second round, where the two accounts are playing each other. */
  private async addCompetition(): Promise<void> {
    const { organiser, member } = this.clients;
    const plan = `name: "Sample Tournament", description: "${SAMPLE}", ruleset: "armour-battles", visibility: public,
      createBattles: true, scenarios: [{ scenario: "meeting-engagement" }], settings: { rounds: 3, seeding: entry }`;
    const made = await organiser.mutate(
      `createCompetition(club: "${this.club}", input: { ${plan} })`,
      '... on Competition { id }',
    );
    this.competition = made.id;
    const path = `/competitions/${made.id}`;
    const change = (name: string, more = '', client = organiser) =>
      client.mutate(`${name}(competition: "${made.id}" ${more})`);
    const publish = async (round: number): Promise<any[]> => {
      await change('pairRound', `round: ${round}`);
      await change('publishRound', `round: ${round}`);
      return (await succeeded(organiser.get(`${path}/rounds/${round}`))).games;
    };

    await change('openCompetition');
    for (const client of [organiser, member]) await change('enterCompetition', '', client);
    await change(
      'enterPlayers',
      'input: { entrants: [{ name: "Sample Player 3" }, { name: "Sample Player 4" }] }',
    );
    for (const { id, first } of await publish(1)) {
      const outcome = first.hasAccount ? 'firstWon' : 'secondWon';
      await change(
        'ruleResult',
        `game: "${id}", input: { reason: "Sample ruling", result: { outcome: ${outcome} } }`,
      );
    }
    const game = (await publish(2)).find(({ first, second }) => first.hasAccount && second.hasAccount);
    for (const client of [organiser, member]) await change('takeSeat', `game: "${game.id}"`, client);
    const { mySeats } = await succeeded(organiser.get(`/battles/${game.battle.id}`));
    const [blue, red]: [Who, Who] = mySeats.includes('blue')
      ? ['organiser', 'member']
      : ['member', 'organiser'];
    const table = new Table(game.battle.id, { blue: this.clients[blue], red: this.clients[red] });
    await table.play((_, orders) => orders >= 10);
    this.keep(table, { about: "A competition's battle", players: { blue, red } });
    this.ask('organiser', path);
    this.ask('anybody', `${path}/standings`);
  }

  private async addIntegrations(): Promise<void> {
    const { organiser, member } = this.clients;
    const club = `club: "${this.club}"`;
    const input = 'input: { name: "Sample program", scopes: [read] }';
    const tokens = [
      ['personalToken', member, `createToken(${input})`],
      ['clubToken', organiser, `createClubToken(${club}, ${input})`],
    ] as const;
    for (const [name, maker, call] of tokens) {
      this.people[name] = { token: (await maker.mutate(call, '... on CreatedToken { token }')).token };
      this.requests.push({ as: name, query: '{ currentToken { id kind name scopes clubId } }' });
    }
    this.requests.push({ as: 'member', query: `{ myTokens { ${TOKENS} } }` });
    this.requests.push({ as: 'organiser', query: `{ clubTokens(${club}) { ${TOKENS} } }` });

    const webhooks = [
      ['member', '/webhooks', 'yourTurn'],
      ['organiser', `/clubs/${this.club}/webhooks`, 'roundPublished'],
    ] as const;
    for (const [who, path, event] of webhooks) {
      const details = { name: 'Sample webhook', url: LOOPBACK, events: [event] };
      const { webhook } = await succeeded(this.clients[who].post(path, details));
      await succeeded(this.clients[who].post(`/webhooks/${webhook.id}`, { paused: true }, 'PUT'));
      this.ask(who, path);
    }
  }
}

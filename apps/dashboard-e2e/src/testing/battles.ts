import { expect, type Locator, type Page } from '@playwright/test';

/** Opens a page, and waits until it is running. */
export async function visit(page: Page, path: string): Promise<void> {
  const asked = page.waitForResponse(
    (response) => response.request().postData()?.includes('WhoAmI') === true,
  );
  await Promise.all([asked, page.goto(path)]);
}

/** Runs GraphQL as the page's guest, from inside the page, so that it works under any host name. */
export async function graphql(page: Page, query: string, variables: object = {}): Promise<any> {
  // Any address of the server will do, and the dashboard takes a second of CPU to load.
  if (page.url() === 'about:blank') await page.goto('/api/health');
  const { data, errors } = await page.evaluate(
    async (operation) => {
      const post = (body: object) =>
        fetch('/graphql', {
          method: 'POST',
          headers: { 'content-type': 'application/json' },
          body: JSON.stringify(body),
        });
      await post({ query: 'mutation { startSession { __typename } }' });
      return (await post(operation)).json();
    },
    { query, variables },
  );
  expect(errors).toBeUndefined();
  return data;
}

export type Sitter = Page | 'bot';

/** Who sits where, and the rest of `CreateBattleInput`. One page in both seats is a shared screen. */
export interface BattlePlan {
  blue: Sitter;
  red: Sitter;
  umpire?: Page;
  /** A shipped scenario's id; or a prepared position, as YAML text or an object, in `scenarioText`. */
  scenario?: string;
  scenarioText?: string | object;
  [input: string]: unknown;
}

/** Creates a battle through the API, seats everybody and opens it in each page. Returns its id. */
export async function startBattle({ blue, red, umpire, scenarioText, ...rest }: BattlePlan): Promise<string> {
  const sitters: Record<string, Sitter | undefined> = { blue, red, umpire };
  const pages = [...new Set(Object.values(sitters))].filter((sitter) => typeof sitter === 'object');
  const creator = pages[0]!;
  const planFor = (sitter?: Sitter) =>
    sitter && { holder: sitter === 'bot' ? 'bot' : sitter === creator ? 'me' : 'invitation' };
  const input = {
    pace: 0,
    blue: planFor(blue),
    red: planFor(red),
    umpire: planFor(umpire),
    ...rest,
    scenarioText: typeof scenarioText === 'object' ? JSON.stringify(scenarioText) : scenarioText,
  };
  const { createBattle: created } = await graphql(
    creator,
    `
      mutation ($input: CreateBattleInput!) {
        createBattle(input: $input) {
          ... on CreatedBattle {
            battle {
              id
            }
            invitations {
              seat
              token
            }
          }
          ... on Failure {
            message
          }
        }
      }
    `,
    { input },
  );
  expect(created.message).toBeUndefined();
  for (const { seat, token } of created.invitations) {
    await graphql(
      sitters[seat] as Page,
      'mutation ($token: String!) { claimSeat(token: $token) { __typename } }',
      { token },
    );
  }
  for (const page of pages) {
    await page.goto(`/battles/${created.battle.id}`);
    await expect(status(page)).toBeVisible();
  }
  return created.battle.id;
}

let ordersGiven = 0;

/** Gives an order through the API, as `OrderInput` spells it, and expects it to be accepted. */
export async function order(page: Page, battle: string, given: object, seat?: string): Promise<void> {
  const { giveOrder } = await graphql(
    page,
    `
      mutation ($battle: ID!, $input: GiveOrderInput!) {
        giveOrder(battle: $battle, input: $input) {
          __typename
          ... on Failure {
            message
          }
        }
      }
    `,
    { battle, input: { order: given, seat, idempotencyKey: `test-${(ordersGiven += 1)}` } },
  );
  expect(giveOrder).toEqual({ __typename: 'OrderAccepted' });
}

/** Part of the battle's state as the page's guest may read it, such as `seq waitingFor`. */
export async function stateOf(page: Page, id: string, selection: string): Promise<any> {
  return (
    await graphql(page, `query ($id: ID!) { battle(id: $id) { ... on Battle { state { ${selection} } } } }`, {
      id,
    })
  ).battle.state;
}

export async function firstScenario(page: Page, ruleset: string): Promise<string> {
  const { scenarios } = await graphql(page, '{ scenarios { id ruleset } }');
  return scenarios.find((scenario: any) => scenario.ruleset === ruleset).id;
}

export const status = (page: Page): Locator => page.getByRole('status', { name: 'Status' });
export const orders = (page: Page): Locator => page.getByRole('region', { name: 'Orders' });
export const timeline = (page: Page): Locator => page.getByRole('tabpanel', { name: 'Timeline' });

/** The entry that the page's map shows. */
export async function shownSeq(page: Page): Promise<number> {
  return Number(await page.locator('[data-seq]').getAttribute('data-seq'));
}

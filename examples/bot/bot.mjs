// Plays one seat of a battle, in any game, through the REST API. It needs Node 20 and no packages.
//
//   SANDTABLE_TOKEN=... node bot.mjs SERVER [BATTLE]
//
// A seat's token knows its battle. With a person's token, name the battle.

import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

const [server, namedBattle] = process.argv.slice(2);
const token = process.env.SANDTABLE_TOKEN;
const PATIENCE = 30;

const pick = (items) => items[Math.floor(Math.random() * items.length)];

/** The bot's mind, and the part to improve: `…/state` gives the position, and `…/odds` weighs an order. */
function choose(choices) {
  const isAsked = (type) => choices.some(({ prompt }) => prompt.type === type);
  if (isAsked('TakeBackRequestPrompt')) return { type: 'AnswerTakeBack', accept: true };
  if (isAsked('DrawOfferPrompt')) return { type: 'AnswerDraw', accept: false };
  const due = choices.filter(({ prompt }) => prompt.required);
  return due.length > 0 ? pick(pick(due).orders) : undefined;
}

/** Tries again while the server is busy or away. An order's idempotency key makes that safe. */
async function send(path, body) {
  for (let attempt = 1; attempt <= PATIENCE; attempt++) {
    const response = await fetch(new URL(`/api/v1${path}`, server), {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
    }).catch(() => undefined);
    if (response && response.status !== 429 && response.status < 500) return response;
    await response?.body?.cancel();
    if (attempt === 1) console.error(`Waiting for ${server}…`);
    await sleep(1000 * Number(response?.headers.get('retry-after') ?? 1));
  }
  throw new Error(`${server} does not answer.`);
}

async function get(path) {
  const response = await send(path);
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail);
  return answer;
}

async function give(battle, order, expectedSeq) {
  const idempotencyKey = randomUUID();
  // With typed dice, each roll comes back as a question. An empty answer leaves it to the server.
  for (const answers = []; ; answers.push({ replies: [] })) {
    const response = await send(`/battles/${battle}/orders`, { order, expectedSeq, idempotencyKey, answers });
    const answer = await response.json();
    if (response.ok) return answer.entry.events.forEach(({ sentence }) => console.log(sentence));
    // The battle has moved on since the bot looked.
    if (answer.code === 'stale-order' || answer.code === 'out-of-time') return;
    if (answer.kind !== 'AnswerNeeded') throw new Error(answer.detail);
  }
}

/** Waits for an entry after this one. False when the battle has closed, so that none will come. */
async function waitBeyond(battle, seq) {
  const response = await send(`/battles/${battle}/updates?after=${seq}`);
  if (response.status === 204) return false;
  if (!response.ok) throw new Error((await response.json()).detail);
  try {
    let text = '';
    for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
      text = text.slice(-5) + chunk;
      if (text.includes('data:')) break;
    }
  } catch {
    // The connection broke. The next request finds out why.
  }
  return true;
}

async function play() {
  const battle = namedBattle ?? (await get('/token')).battleId;
  if (!battle) throw new Error("This is not a seat's token, so name the battle.");
  for (;;) {
    const { seq, choices } = await get(`/battles/${battle}/candidates`);
    const order = choose(choices);
    if (order) await give(battle, order, seq);
    else if (!(await waitBeyond(battle, seq))) break;
  }
  const { result } = await get(`/battles/${battle}`);
  console.log(`The battle is over. ${result.reason}`);
}

try {
  if (!token || !URL.canParse(server))
    throw new Error('Usage: SANDTABLE_TOKEN=... node bot.mjs SERVER [BATTLE]');
  await play();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}

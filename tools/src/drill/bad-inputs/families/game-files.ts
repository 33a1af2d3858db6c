import { RULESETS } from '@sandtable/api/testing';
import { BATTLE_FORMAT, type Entry, type Random, type Ruleset } from '@sandtable/battle';
import { asStored, rehashed } from '@sandtable/battle/testing';
import { stringify } from 'yaml';
import { opening, recordings, scenarioFile, whatIf, type Recording } from '../../user/recordings';
import { operation, rest, type Fields } from '../../user/requests';
import { BOTH_SIDES, User, type Made } from '../../user/user';
import { faultIn } from '../../user/verdict';
import { chance, corrupted, garbled, mutated, nudged, wordsIn } from '../mutate';
import { readBattleBack } from '../reading-back';
import type { Family, Round } from '../round';
import { PHOTO } from '../world';
import { positionOf } from './orders';

const ORDERS_PLAYED = 8;

function badText(random: Random, good: object, words: string[]): string {
  const write = chance(random, 15) ? stringify : JSON.stringify;
  return chance(random, 20)
    ? garbled(random, write(good))
    : write(chance(random, 50) ? nudged(random, good) : mutated(random, good, words));
}

/** A battle that the server agreed to open can be played, and what it stores verifies. */
async function playOn(
  { random, rawClient }: Round,
  player: User,
  ruleset: Ruleset,
  battle: string,
): Promise<void> {
  let position = await positionOf(player, ruleset, battle, 'blue');
  for (let played = 0; position?.candidates.length && played < ORDERS_PLAYED; played++) {
    const input = {
      order: random.pick(position.candidates),
      seat: position.side,
      idempotencyKey: String(played),
    };
    const fault = faultIn(await rawClient.send(rest(player.token, `POST /battles/${battle}/orders`, input)));
    if (fault) throw new Error(`then ${JSON.stringify(input.order)} gave ${fault}`);
    position = await positionOf(player, ruleset, battle, position.side);
  }
  if (position) await player.concede(battle);
  await readBattleBack(player, battle);
}

/** With a few pieces of terrain, so that most changes fall on something else. */
function shortScenario(random: Random, { id, scenarios }: Ruleset): object {
  const file = scenarioFile<{ map: { terrain: unknown[] } }>(id, random.pick(scenarios).id);
  const terrain = file.map.terrain.filter(() => chance(random, 12));
  return { ...file, map: { ...file.map, terrain } };
}

function setupFiles(
  name: string,
  inputs: number,
  next: (random: Random, ruleset: Ruleset) => { text: string; pack?: string },
): Family {
  return {
    name,
    inputs,
    inputsPerRound: 50,
    leastDeep: 0.7,
    // A mistake in a field has the field's name after its line.
    unparsed: /"(detail|message)":"(line \d+: |The file )/,
    async play(round) {
      const { random } = round;
      const player = await User.guest(round.rawClient);
      while (!round.isOver) {
        const ruleset = random.pick(RULESETS);
        const { text, pack } = next(random, ruleset);
        if (chance(random, 30)) {
          const plan = { ...BOTH_SIDES, scenarioText: text, pack };
          const { isAccepted, body } = await round.attempt<{ battle: Made }>(
            rest(player.token, 'POST /battles', plan),
          );
          if (isAccepted) await playOn(round, player, ruleset, body.battle.id);
        } else if (chance(random, 50)) {
          await round.attempt(operation(player.token, 'checkScenario', { input: { text, pack } }));
        } else {
          const { isAccepted, body } = await round.attempt<Made>(
            rest(player.token, 'POST /saved-scenarios', { text, pack }),
          );
          const saved =
            isAccepted && (await player.rest<{ preview: unknown }>(`GET /saved-scenarios/${body.id}`));
          if (saved && !saved.preview) round.report('the saved scenario no longer passes its check');
        }
      }
    },
  };
}

export const scenarioFiles = setupFiles('scenario files', 1500, (random, ruleset) => {
  const good = shortScenario(random, ruleset);
  return { text: badText(random, good, wordsIn(good)) };
});

export const tableFiles = setupFiles('table packs', 700, (random, ruleset) => ({
  text: JSON.stringify(shortScenario(random, ruleset)),
  pack: badText(random, ruleset.pack as object, wordsIn(ruleset.pack)),
}));

const SIGNED = { seq: 2, author: 'Sample', seat: 'blue', at: 0 };
const ANNEX = {
  players: { blue: 'Sample Blue', red: 'Sample Red' },
  reasons: [{ seq: 2, text: 'Sample' }],
  notes: [{ ...SIGNED, text: 'Sample', arrows: [{ from: { x: 0, y: 0 }, to: { x: 100, y: 100 } }] }],
  photos: [{ ...SIGNED, caption: 'Sample', type: 'image/jpeg', data: PHOTO }],
};

function goodLogs(random: Random, recording: Recording): Entry[][] {
  const played = opening(recording, 10 + random.below(30));
  return [played, played, whatIf(recording, 10 + random.below(60))];
}

function badBattleFile(random: Random, good: Entry[], words: string[]): string | Uint8Array {
  const write = (parts: Fields): string =>
    JSON.stringify({ format: BATTLE_FORMAT, entries: rehashed(good), annex: ANNEX, ...parts });
  const kind = random.below(100);
  if (kind < 5) return garbled(random, write({}));
  if (kind < 10) return corrupted(random, Buffer.from(write({})));
  if (kind < 20) return write({ annex: mutated(random, ANNEX, words) });
  const at = chance(random, 25) ? 0 : random.below(good.length);
  const entry = good[at] as Entry;
  const events = chance(random, 40) ? nudged(random, entry.events) : mutated(random, entry.events, words);
  const bad = chance(random, 75) ? { ...entry, events } : mutated(random, entry, words);
  const entries = good.with(at, bad);
  // JSON has no lone surrogate in its canonical form, nor `undefined`, so the chain is made of what will be read.
  return write({ entries: kind < 25 ? entries : rehashed(asStored(entries)) });
}

export const battleFiles: Family = {
  name: 'battle files',
  inputs: 600,
  inputsPerRound: 30,
  leastDeep: 0.45,
  unparsed: /not JSON|not a Sandtable|is damaged|does not match its hash/,
  async play(round) {
    const { random } = round;
    const recording = random.pick(recordings());
    const logs = goodLogs(random, recording);
    const words = wordsIn(logs[0]?.slice(1).map(({ events }) => events));
    const owner = await User.guest(round.rawClient);
    round.target = recording.name;
    while (!round.isOver) {
      const file = badBattleFile(random, random.pick(logs), words);
      const { isAccepted, body } = await round.attempt<{ battle: Made & { seq: number } }>(
        rest(owner.token, 'POST /imports', file),
      );
      if (!isAccepted) continue;
      await readBattleBack(owner, body.battle.id);
      const fork = rest(owner.token, `POST /battles/${body.battle.id}/forks`, {
        ...BOTH_SIDES,
        seq: body.battle.seq,
      });
      const forked = await round.rawClient.send<{ battle?: Made }>(fork);
      if (faultIn(forked)) round.report(`then a what-if of it gave ${faultIn(forked)}`);
      else if (forked.body.battle) await positionOf(owner, recording.ruleset, forked.body.battle.id, 'blue');
    }
  },
};

import { capitalised, idsOf, SIDES, type Combatant, type Side } from '@sandtable/battle';
import type { Cast, ServiceRecord } from '../../analysis';
import type { Sources } from '../dossier';
import { battleMap } from '../maps/turn-map';
import { whereInWords } from '../narrative/landmarks';
import { some } from '../../analysis/words';
import {
  paragraph,
  present,
  section,
  table,
  type Block,
  type Line,
  type Phrase,
  type Section,
} from '../writing/blocks';

export function sideName({ review }: Sources, side: Side): Phrase {
  return { strong: review.sides[side], side };
}

export function playerOf({ file }: Sources, side: Side): string | undefined {
  return file.annex.players?.[side];
}

/** Figures can change teams, so a team may end with others than it began with. */
function strengthInWords(first: string[], last: Combatant[]): string {
  const left = last.filter(({ condition }) => condition !== 'lost').length;
  const joined = last.filter(({ id }) => !first.includes(id)).length;
  const gone = first.length + joined - last.length;
  const changes = [joined > 0 && `${joined} joined it`, gone > 0 && `${gone} transferred out`].filter(
    Boolean,
  );
  if (changes.length > 0) return `${left || 'nobody'} left (${changes.join(', ')})`;
  if (first.length === 1) return left > 0 ? 'in play' : (last[0]?.status ?? '');
  return left > 0 ? `${left} of ${first.length} left` : 'nobody left';
}

function rowOf({ review }: Sources, opening: Cast, record: ServiceRecord): Line[] {
  const { id, name, role, profile, condition, status, hits, kills } = record;
  const membersOf = (all: readonly Combatant[]): Combatant[] => all.filter(({ team }) => team === id);
  const models = idsOf(membersOf(opening.members));
  const lostIn = review.losses.findLast(({ piece }) => piece === id)?.turn;
  const fate = lostIn !== undefined && condition === 'lost' ? `${status}, turn ${lostIn}` : status;
  const state =
    role === 'team'
      ? [strengthInWords(models, membersOf(review.forces)), condition !== 'lost' && status]
          .filter(Boolean)
          .join(', ')
      : fate;
  const kind = role === 'team' ? some(models.length, review.model) : profile;
  return [
    name,
    capitalised(kind),
    capitalised(state || (role === 'model' ? 'unharmed' : '')),
    String(hits),
    String(kills),
  ];
}

export function forcesSection(sources: Sources): Section | undefined {
  const { review, replay, last } = sources;
  const opening = replay.castAt(1);
  const forces = SIDES.map((side) => {
    const units = review.forces.filter((record) => record.side === side && record.team === null);
    const [player, { briefing }] = [playerOf(sources, side), last.setup.scenario.sides[side]];
    return section(
      [sideName(sources, side), player ? ` (${player})` : ''],
      briefing && paragraph(briefing),
      table(
        ['Unit', 'Type', 'At the end', 'Hits', 'Kills'],
        units.map((unit) => rowOf(sources, opening, unit)),
        3,
      ),
    );
  });
  return section('The forces', forces);
}

export function lossesSection(sources: Sources): Section | undefined {
  const { review, replay, cast, links } = sources;
  const sketch = replay.sketchAt(replay.length);
  const withTeam = (id: string, unit: string): string =>
    cast.standsAlone(id, unit) ? cast.name(id) : `${cast.name(id)}, ${cast.name(unit)}`;
  const tables = SIDES.map((side) => {
    const rows = review.losses
      .filter((loss) => loss.side === side)
      .map(({ seq, turn, piece, unit, cause, at, by, byUnit }): Line[] => [
        { text: String(turn), link: links?.page(seq) },
        withTeam(piece, unit),
        capitalised(cause) + whereInWords(at, sketch),
        by && byUnit ? withTeam(by, byUnit) : '',
      ]);
    return section(
      sideName(sources, side),
      table(['Turn', 'Lost', 'How', 'By'], rows) ?? paragraph('No losses.'),
    );
  });
  const caption = 'Everywhere that each side went, and where its losses fell.';
  const map: Block[] = present(
    sketch &&
      review.trails.length > 0 && {
        kind: 'figure',
        name: 'losses',
        isMap: true,
        draw: () => battleMap(sources, sketch),
        caption,
        inText: [],
      },
  );
  return section('Losses', map, tables);
}

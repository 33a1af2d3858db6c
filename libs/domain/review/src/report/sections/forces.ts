import { capitalised, SIDES, type Side } from '@sandtable/battle';
import type { ServiceRecord } from '../../analysis';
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

function rowOf({ review }: Sources, record: ServiceRecord): Line[] {
  const { id, name, role, profile, condition, status, hits, kills } = record;
  const models = review.forces.filter(({ team }) => team === id);
  const left = models.filter((model) => model.condition !== 'lost').length;
  const lostIn = review.losses.findLast(({ piece }) => piece === id)?.turn;
  const fate = lostIn !== undefined && condition === 'lost' ? `${status}, turn ${lostIn}` : status;
  const state =
    role === 'team' && left > 0
      ? [`${left} of ${models.length} left`, status].filter(Boolean).join(', ')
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
  const { review, last } = sources;
  const forces = SIDES.map((side) => {
    const units = review.forces.filter((record) => record.side === side && record.team === null);
    const [player, { briefing }] = [playerOf(sources, side), last.setup.scenario.sides[side]];
    return section(
      [sideName(sources, side), player ? ` (${player})` : ''],
      briefing && paragraph(briefing),
      table(
        ['Unit', 'Type', 'At the end', 'Hits', 'Kills'],
        units.map((unit) => rowOf(sources, unit)),
        3,
      ),
    );
  });
  return section('The forces', forces);
}

export function lossesSection(sources: Sources): Section | undefined {
  const { review, replay, cast, links } = sources;
  const sketch = replay.sketchAt(replay.length);
  const withTeam = (id: string): string =>
    cast.unit(id) === id ? cast.name(id) : `${cast.name(id)}, ${cast.name(cast.unit(id))}`;
  const tables = SIDES.map((side) => {
    const rows = review.losses
      .filter((loss) => loss.side === side)
      .map(({ seq, turn, piece, cause, at, by }): Line[] => [
        { text: String(turn), link: links?.page(seq) },
        withTeam(piece),
        capitalised(cause) + whereInWords(at, sketch),
        by ? withTeam(by) : '',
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

import { idsOf, type Field, type Question, type Reply } from '@sandtable/battle';
import type { Aim, Battlefield, LineOfFire } from '../battlefield/battlefield';
import type { KnownState } from '../state/state';

type Method = Exclude<keyof Battlefield, 'procedures'>;

/** One thing that the rules asked of the map, and what it said. */
export interface Measurement<Name extends Method = Method> {
  method: Name;
  given: Parameters<Battlefield[Name]>;
  found: ReturnType<Battlefield[Name]>;
}

const choose = (field: string, ...choices: string[]): Reply => ({ field, choices });
export const valuesOf = (field: Field) => ('options' in field ? field.options.map(({ value }) => value) : []);
const bandOf = (field: Field, range: number) => valuesOf(field).find((top) => range <= Number(top))!;

/** How many of each material add up to a Protection Factor, thickest first. */
function layersIn(
  { tables }: KnownState,
  { protection, cover }: Pick<LineOfFire, 'protection' | 'cover'>,
): Map<string, number> {
  const layers = new Map<string, number>();
  let left = protection;
  for (const { id, pf } of tables.materials.toSorted((a, b) => b.pf - a.pf)) {
    const count = pf > 0 ? Math.floor(left / pf) : Number(layers.size === 0 && cover !== 'none');
    if (count > 0) layers.set(id, count);
    left -= count * pf;
  }
  return layers;
}

const severalIn = (layers: Map<string, number>) =>
  [...layers.values()].some((count) => count > 1) ? ['several of a kind'] : [];

/** Answers a real table's cards with what the map measured while one order was carried out. */
export class TapeMeasure {
  private volley: { aim: Aim; line: LineOfFire | null; value: string }[] = [];
  private layers = new Map<string, number>();
  private struck: Measurement<'underFire'> | undefined;
  private blast: Measurement<'caughtIn'> | undefined;

  constructor(
    private readonly state: KnownState,
    private readonly measurements: Measurement[],
  ) {}

  private take<Name extends Method>(method: Name, fits: (each: Measurement<Name>) => boolean = () => true) {
    const index = this.measurements.findIndex((each) => each.method === method && fits(each as never));
    if (index < 0) throw new Error(`The map was never asked for this ${method}.`);
    return this.measurements.splice(index, 1)[0] as unknown as Measurement<Name>;
  }

  private lineOfFire(fields: Field[]): Reply[] {
    if (this.volley.length === 0) {
      const { given, found } = this.take('linesOfFire', (each) => each.found.length > 0);
      this.volley = given[1].map((aim, index) => ({ aim, line: found[index]!, value: String(index) }));
    }
    const readings = this.volley.map(({ aim, line }) => {
      const layers = line ? layersIn(this.state, line) : new Map<string, number>();
      const replies = fields.flatMap((field): Reply[] => {
        if (field.name === 'range') return [choose('range', line ? bandOf(field, line.range) : 'none')];
        if (field.name === 'cover') return [choose('cover', ...layers.keys(), ...severalIn(layers))];
        if (field.name === 'beside') return [{ field: 'beside', yes: line?.cover !== 'between' }];
        const isShared = Boolean(aim.bursts && line?.protection && !line.screened);
        return field.name === 'shared' ? [{ field: 'shared', yes: isShared }] : [];
      });
      return { layers, replies, key: JSON.stringify([replies, [...layers]]) };
    });
    const { layers, replies, key } = readings[0]!;
    this.layers = layers;
    this.volley = this.volley.filter((_, index) => readings[index]!.key !== key);
    const different = choose('different', ...this.volley.map(({ value }) => value));
    return this.volley.length > 0 ? [...replies, different] : replies;
  }

  repliesTo({ fields, title, seat }: Question): Reply[] {
    const last = fields.at(-1)!;
    const [kind, about] = fields[0]!.name.split(':');
    const offered = valuesOf(last);
    const each = (choices: (field: Field, id: string) => string[]) =>
      fields.map((field) => choose(field.name, ...choices(field, field.name.split(':')[1]!)));
    const among = (field: Field, ids: string[]) => valuesOf(field).filter((id) => ids.includes(id));

    if (last.name === 'range') return this.lineOfFire(fields);
    switch (kind) {
      case 'layers':
        return each((_, id) => [String(this.layers.get(id))]);
      case 'caught':
        if (!last.label.includes('hidden') || this.blast?.given[0].side === seat)
          this.blast = this.take('caughtIn');
        return each((field) =>
          among(
            field,
            this.blast!.found.map(({ figure }) => figure),
          ),
        );
      case 'blast': {
        const { found } = this.blast!;
        return each((field, id) =>
          id
            ? [bandOf(field, found.find(({ figure }) => figure === id)!.range)]
            : among(
                field,
                found.flatMap(({ figure, behindCover }) => (behindCover ? [figure] : [])),
              ),
        );
      }
      case 'outside': {
        const { found } = this.take('outsideCommand', ({ given }) =>
          offered.every((id) => idsOf(given[1]).includes(id)),
        );
        return [choose(kind, ...idsOf(found))];
      }
      case 'nearest': {
        const { found } = this.take('nearestTargets', ({ given }) => idsOf(given[0]).includes(about!));
        return each((field, id) => {
          const nearest = found.find(({ figure }) => figure === id);
          return [
            field.name.startsWith('reach') ? bandOf(field, nearest?.range ?? 0) : (nearest?.target ?? 'none'),
          ];
        });
      }
      case 'short': {
        const { found } = this.take('inContact', ({ given }) =>
          given[0].some(({ attacker }) => attacker === offered[0]),
        );
        return [choose(kind, ...offered.filter((id) => !found.some(({ attacker }) => attacker === id)))];
      }
      case 'struck': {
        const [who] = fields as [Field];
        if (!who.label.includes('hidden')) this.struck = this.take('underFire');
        const { found } = this.struck!;
        if (!found || !valuesOf(who).includes(found.figure)) return [];
        this.layers = layersIn(this.state, { ...found, cover: 'none' });
        return [
          choose(kind, found.figure),
          choose('cover', ...this.layers.keys(), ...severalIn(this.layers)),
        ];
      }
      case 'leaving':
        return [choose(kind, ...this.take('leavingMelee', ({ given }) => given[0].length > 0).found)];
      case 'touching':
        return [choose(kind, this.take('enemyTouching').found?.id ?? 'none')];
      case 'sheltering':
      case 'stranded': {
        const { found } = this.take('dashForCover', ({ given }) => given[0].length > 0);
        const ids = (name: string) =>
          found.filter(({ reachesCover, step }) =>
            name === 'stranded' ? !reachesCover : reachesCover && !step,
          );
        return each((field) =>
          among(
            field,
            ids(field.name).map(({ figure }) => figure),
          ),
        );
      }
      case 'flight': {
        const { found } = this.take('runForEdge');
        return [choose(kind, typeof found === 'string' ? found : 'runs')];
      }
      case 'witnesses':
        return [choose(kind, ...idsOf(this.take('unitsThatSee').found))];
      case 'objective': {
        const { found } = this.take('objectivesHeld');
        return each((_, id) => [found.find(({ objective }) => objective === id)?.side ?? 'none']);
      }
    }
    throw new Error(`Nobody knows how to answer "${title}".`);
  }
}

import { counted, distinct, listed, SIDES } from '@sandtable/battle';
import type { Event } from '@sandtable/phoenix-command';
import type { Cast } from '@sandtable/review';
import type { NewsLine } from '../game-ui';

/** Why hits did no harm, and who banked or passed. */
export function moreNews(events: Event[], cast: Cast): NewsLine[] {
  const saved = events.flatMap((event) =>
    event.type === 'HitResolved' && event.stoppedByCover ? event.unit : [],
  );
  const waited = (banked: boolean): string[] =>
    events.flatMap((event) => (event.type === 'UnitWaited' && event.banked === banked ? event.unit : []));
  const linesOf = (units: string[], inWords: (names: string, times: number) => string): NewsLine[] =>
    SIDES.flatMap((side) => {
      const own = units.filter((unit) => cast.side(unit) === side);
      const names = listed(distinct(own).map((unit) => cast.name(unit)));
      return own.length > 0 ? { side, text: inWords(names, own.length) } : [];
    });
  return [
    ...linesOf(saved, (names, times) => `Cover saved ${names} from ${counted(times, 'hit')}.`),
    ...linesOf(waited(true), (names) => `${names} banked CP.`),
    ...linesOf(waited(false), (names) => `${names} passed.`),
  ];
}

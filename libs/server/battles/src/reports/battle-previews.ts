import { Injectable } from '@nestjs/common';
import { resultInWords, SIDES, sourceInWords, type Moment, type Seat, type Side } from '@sandtable/battle';
import { failed, type LinkPreview } from '@sandtable/server-platform';
import type { Access } from '../access/access';
import { Battles } from '../reading/battles.service';
import type { BattleSummary } from '../reading/battles.shapes';
import { Seats } from '../seats/seats.service';
import { summaryOf } from '../reading/summaries';
import { EntryStore } from '../store/entry-store';
import { BattleViews } from '../play/battle-views';
import { LinkPreviews, type SharedLink } from './link-previews';

type Terms = Pick<BattleSummary, 'scenario' | 'seats'>;

function holderOf({ seats }: Terms, seat: Seat): string | undefined {
  const { holder, name } = seats.find((each) => each.seat === seat) ?? {};
  return holder === 'bot' ? `${name} bot` : (name ?? undefined);
}

function forceOf(terms: Terms, side: Side): string {
  const [force, holder] = [terms.scenario.sides[side].name, holderOf(terms, side)];
  return holder ? `${force} (${holder})` : force;
}

function opposed(terms: Terms): string {
  return `${SIDES.map((side) => forceOf(terms, side)).join(' against ')}.`;
}

function turnOf({ turn }: Moment): string {
  return turn > 0 ? `turn ${turn}` : 'before the first turn';
}

function progressOf({ phase, moment, result, scenario }: BattleSummary): string {
  if (result) return resultInWords(result, { side: (side) => scenario.sides[side].name });
  return phase === 'seating' ? 'Waiting for the players.' : `Under way, ${turnOf(moment)}.`;
}

/** The previews of spectator links, links to a moment, and invitations. */
@Injectable()
export class BattlePreviews {
  constructor(
    previews: LinkPreviews,
    private readonly battles: Battles,
    private readonly seats: Seats,
    private readonly entries: EntryStore,
    private readonly views: BattleViews,
  ) {
    previews.add('battles', (link) => this.ofBattle(link));
    previews.add('join', (link) => this.ofInvitation(link));
  }

  private async ofBattle({ id, query, stranger }: SharedLink): Promise<LinkPreview | undefined> {
    const reading = { key: query.get('key') ?? undefined };
    const preview = await this.battles.read(stranger, id, reading, async (access) => {
      const battle = summaryOf(stranger, access.record);
      const title = battle.scenario.name;
      const whole = { title, description: `${opposed(battle)} ${progressOf(battle)}` };
      const shown = (await this.ofMoment(access, battle, Number(query.get('at')))) ?? whole;
      // It comes first, since a chat program cuts a long description short.
      const source = battle.verification ? `${sourceInWords(battle.verification)} ` : '';
      return { ...shown, description: source + shown.description };
    });
    return failed(preview) ? undefined : preview;
  }

  private async ofMoment(access: Access, terms: Terms, seq: number): Promise<LinkPreview | undefined> {
    const { record, clearance } = access;
    if (!Number.isInteger(seq) || seq < 1 || seq > record.seq) return undefined;
    const entries = await this.entries.between(record.id, seq - 1, seq);
    const [entry] = await this.views.tell(record, entries, clearance);
    const told = entry?.events.filter(({ routine }) => !routine).map(({ sentence }) => sentence) ?? [];
    return (
      entry && {
        title: `${terms.scenario.name}, ${turnOf(entry.moment)}`,
        description: [...told, opposed(terms)].join(' '),
      }
    );
  }

  private async ofInvitation({ id, stranger }: SharedLink): Promise<LinkPreview | undefined> {
    const invitation = await this.seats.preview(stranger, id);
    if (failed(invitation)) return undefined;
    const { seat, scenario, claimed } = invitation;
    const offer = seat === 'umpire' ? 'Umpire the battle.' : `Take command of ${scenario.sides[seat].name}.`;
    return {
      title: `Invitation: ${scenario.name}`,
      description: claimed
        ? `This invitation has been used. ${opposed(invitation)}`
        : `${offer} ${opposed(invitation)} ${scenario.summary}`,
    };
  }
}

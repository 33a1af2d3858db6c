'use client';

import { traitsOf } from '@sandtable/competition';
import { useEffect, useState, type ReactNode } from 'react';
import { useMe } from '../../account/session/use-me';
import { succeed } from '../../api/client';
import type { ResultOf } from '../../api/graphql';
import {
  ActionButton,
  ButtonLink,
  Notice,
  Page,
  PageHeader,
  Row,
  Section,
  WithIdFromAddress,
} from '../../ui';
import { CalendarButton } from '../calendar-button';
import { ReleaseEntrant } from '../data/changes';
import { addressOf, keepKey, keptKey, keyInAddress } from '../data/keys';
import { LiveCompetition } from '../data/live';
import type { Found } from '../data/read';
import { MyTable } from '../data/my-table';
import { OwnLinkButton } from '../entry/own-link';
import { Announcements } from '../event-page/announcements';
import { invitationInAddress, InvitePartner, PairButtons, PairInvitation } from '../pairs/my-pair';
import { HistoryTable } from '../players/history-table';
import { figure, ordinal } from '../words';
import { Ballots, EntryCard, MyList } from './extras-on-demand';
import { FindMe } from './find-me';
import { currentGames, MyPart, WithdrawButton } from './my-part';

type Mine = Found<ResultOf<typeof MyTable>>;

function keyIn(path: string): string | undefined {
  return new URL(path, location.origin).searchParams.get('key') ?? undefined;
}

/** Forgets this phone's personal key, and gives the hall's, which the address then holds. */
function backToHall(id: string): string | undefined {
  const key = keptKey(id, 'hall');
  keepKey(id, undefined);
  history.replaceState(null, '', location.pathname + (key ? `?key=${key}` : ''));
  return key;
}

/** The key to try when this one names nobody any more. */
function afterEnding(id: string, ended: string | undefined): string | undefined {
  if (ended === keptKey(id)) keepKey(id, undefined);
  const inAddress = keyInAddress();
  if (inAddress && inAddress !== ended) return inAddress;
  // A hall's link that has been replaced must not cost a phone its name.
  return keptKey(id) ?? backToHall(id);
}

function placeInWords({ myTeam, myStanding, format, status }: Mine): string | false {
  if (!myStanding || status === 'finished') return false;
  const { place, points, afterRound } = myStanding;
  if (traitsOf(format).hasChallenges) return `${ordinal(place)} on the ladder`;
  const when = afterRound ? ` after round ${afterRound}` : '';
  return `${myTeam ? `${myTeam.name}: ` : ''}${ordinal(place)}${when}, with ${figure(points)} ${points === 1 ? 'point' : 'points'}`;
}

function Table({
  mine,
  accessKey,
  onKey,
}: {
  mine: Mine;
  accessKey: string | undefined;
  onKey(key: string | undefined): void;
}): ReactNode {
  const { id, name, me, myGames, round, format } = mine;
  const path = me?.link?.path;
  const isGuest = useMe()?.account === null;
  const isEntering = ['open', 'full', 'waiting'].includes(mine.entry.state);
  useEffect(() => {
    const kept = keptKey(id);
    // The hall's key names nobody, so a key that this phone has kept is tried next, and forgotten if it fails.
    if (path && accessKey && keyIn(path) === accessKey) keepKey(id, accessKey);
    else if (!path && kept && kept !== accessKey) onKey(kept);
    else if (!path && kept) onKey(afterEnding(id, kept));
  }, [id, path, accessKey, onKey]);

  const invited = me ? undefined : invitationInAddress();
  const current = currentGames(mine);
  const earlier = myGames.filter((game) => !current.includes(game));
  const placing = mine.status === 'finished' && mine.myStanding;
  function found(own: string): void {
    history.replaceState(null, '', own);
    onKey(keyIn(own));
  }
  async function leave(entrant: string, key: string): Promise<void> {
    await succeed(ReleaseEntrant, { competition: id, entrant, key });
    onKey(backToHall(id));
  }
  return (
    <Page narrow>
      <PageHeader
        title={me?.name ?? 'My table'}
        back={{ href: addressOf(id), label: name }}
        about={placeInWords(mine)}
      />
      <Announcements announcements={mine.announcements} />
      {invited && <PairInvitation invited={invited} entry={mine.entry} />}
      {!invited && (isEntering || !accessKey) && <EntryCard competition={mine} />}
      {!me && !invited && !(isEntering && (mine.entry.isMember || !accessKey)) && (
        <FindMe field={mine} onFound={found} />
      )}
      {placing && (
        <Notice>
          It is over, and {mine.myTeam?.name ?? 'you'} finished <strong>{ordinal(placing.place)}</strong>.
        </Notice>
      )}
      <MyPart part={mine} timer={round?.number === mine.currentRound ? round.timer : null} />
      <Ballots part={mine} />
      {me && <InvitePartner me={me} isPaired={myGames.length > 0} />}
      <MyList competition={mine} />
      <Row>
        <ButtonLink href={addressOf(id, '', { tab: traitsOf(format).isKnockout ? 'bracket' : 'standings' })}>
          {traitsOf(format).hasChallenges
            ? 'See the ladder'
            : traitsOf(format).isKnockout
              ? 'Bracket'
              : 'Standings'}
        </ButtonLink>
        {me && <CalendarButton link={mine.calendarLink} />}
        {isGuest && me?.link && me.hasAccount && !me.partner && <OwnLinkButton link={me.link} />}
        {me && <PairButtons me={me} isPaired={myGames.length > 0} />}
        <WithdrawButton part={mine} />
        {me && !me.hasAccount && accessKey && (
          <ActionButton tone="quiet" action={() => leave(me.id, accessKey)}>
            This is not me
          </ActionButton>
        )}
      </Row>
      {me && earlier.length > 0 && (
        <Section title="Your earlier games">
          <HistoryTable
            games={earlier.map((game) => ({ game, side: game.first.id === me.id ? 'first' : 'second' }))}
          />
        </Section>
      )}
    </Page>
  );
}

function Keyed({ id }: { id: string }): ReactNode {
  const [key, setKey] = useState(() => keyInAddress() ?? keptKey(id));
  return (
    <LiveCompetition
      key={key}
      id={id}
      query={MyTable}
      mine
      accessKey={key}
      onRefused={() => setKey(afterEnding(id, key))}
    >
      {(mine) => <Table mine={mine} accessKey={key} onKey={setKey} />}
    </LiveCompetition>
  );
}

export function MyTablePage(): ReactNode {
  return <WithIdFromAddress what="your table">{(id) => <Keyed id={id} />}</WithIdFromAddress>;
}

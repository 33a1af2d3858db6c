import { listed, SIDES } from '@sandtable/battle';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { useRead } from '../../api/use-read';
import { listedGame } from '../../games/catalogue';
import { ago, Badge, Button, Loaded, SideMark, type BadgeProps } from '../../ui';
import { holderName, seatName } from '../details';
import styles from './battle-list.module.css';
import { isMyTurn, isYetToBegin, MyBattles, type BattlesPage, type Summary } from './queries';

function standingOf(battle: Summary): [string, BadgeProps['tone']] {
  const { phase, result, waitingFor, mySeats } = battle;
  if (battle.mySeatOnOffer) return ['Your seat is on offer', 'danger'];
  if (battle.setAside) return ['Set aside', 'danger'];
  if (phase === 'seating') return ['Waiting for a player', 'plain'];
  if (isYetToBegin(battle)) return ['Ready for the table', 'plain'];
  if (isMyTurn(battle)) return ['Your turn', 'warning'];
  if (!result) return [`${listed(waitingFor.map((side) => seatName(battle, side)))} to decide`, 'plain'];
  if (!result.winner) return ['Drawn', 'plain'];
  if (mySeats.length !== 1 || mySeats[0] === 'umpire')
    return [`${seatName(battle, result.winner)} won`, 'plain'];
  return mySeats[0] === result.winner ? ['You won', 'accent'] : ['You lost', 'danger'];
}

function BattleRow({ battle, now }: { battle: Summary; now: number }): ReactNode {
  const { id, scenario, seats, moment, verification, updatedAt } = battle;
  const [standing, tone] = standingOf(battle);
  const isSample =
    !verification &&
    SIDES.every((side) => seats.some(({ seat, holder }) => seat === side && holder === 'bot'));
  const notes = [
    isSample && 'Sample battle',
    battle.mySeatTakenOver && 'Your seat was taken over',
    verification && `From a file: ${verification.label}`,
    listedGame(scenario.ruleset)?.name,
    moment.turn > 0 && `Turn ${moment.turn}`,
    ago(updatedAt, now),
  ];
  return (
    <li>
      <Link href={`/battles/${id}`} prefetch={false} className={styles.battle}>
        <span>
          <strong>{scenario.name}</strong>
          <small>{notes.filter(Boolean).join(' · ')}</small>
        </span>
        <span className={styles.players}>
          {seats.map(
            (each) =>
              each.seat !== 'umpire' && (
                <span key={each.seat}>
                  <SideMark side={each.seat} size={10} /> {seatName(battle, each.seat)}{' '}
                  <small>{holderName(each)}</small>
                </span>
              ),
          )}
        </span>
        <Badge tone={tone}>{standing}</Badge>
      </Link>
    </li>
  );
}

export function BattleRows({ battles, now }: { battles: Summary[]; now: number }): ReactNode {
  return (
    <ul className={styles.battles}>
      {battles.map((battle) => (
        <BattleRow key={battle.id} battle={battle} now={now} />
      ))}
    </ul>
  );
}

function OlderBattles({ after }: { after: string | null }): ReactNode {
  return (
    <Loaded reading={useRead(MyBattles, { after })} what="older battles">
      {(page) => <BattleList page={page} />}
    </Loaded>
  );
}

export function BattleList({ page: { myBattles, server } }: { page: BattlesPage }): ReactNode {
  const [more, setMore] = useState(false);
  const { edges, pageInfo } = myBattles;
  return (
    <>
      <BattleRows battles={edges.map(({ node }) => node)} now={server.now} />
      {pageInfo.hasNextPage &&
        (more ? (
          <OlderBattles after={pageInfo.endCursor} />
        ) : (
          <Button onClick={() => setMore(true)}>Show older battles</Button>
        ))}
    </>
  );
}

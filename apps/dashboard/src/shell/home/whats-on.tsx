import Link from 'next/link';
import type { ReactNode } from 'react';
import { graphql, type ResultOf } from '../../api/graphql';
import { useRead } from '../../api/use-read';
import { holderName } from '../../battle/details';
import { ListedBattle, type Summary } from '../../battle/list/queries';
import { ago, dayInWords, Loaded, SideMark, TextLink } from '../../ui';
import styles from './whats-on.module.css';

const REFRESH_EVERY = 30_000;
const MOST_LISTED = 5;

const WhatsOnQuery = graphql(
  `
    query WhatsOn($first: Int) {
      server {
        now
      }
      liveBattles(first: $first) {
        edges {
          node {
            ...ListedBattle
          }
        }
      }
      comingCompetitions {
        competitions {
          id
          name
          startsAt
          venue
          club {
            name
          }
          ruleset {
            name
          }
        }
      }
    }
  `,
  [ListedBattle],
);

type Event = ResultOf<typeof WhatsOnQuery>['comingCompetitions']['competitions'][number];

function LiveBattle({ battle, now }: { battle: Summary; now: number }): ReactNode {
  const { id, scenario, seats, moment, updatedAt } = battle;
  return (
    <Link href={`/battles/${id}`} prefetch={false}>
      <strong>{scenario.name}</strong>
      <span>
        {moment.turn > 0 ? `Turn ${moment.turn}` : 'Deploying'} · {ago(updatedAt, now)}
      </span>
      <small className={styles.players}>
        {seats.map(
          (each) =>
            each.seat !== 'umpire' && (
              <span key={each.seat}>
                <SideMark side={each.seat} size={10} /> {holderName(each)}
              </span>
            ),
        )}
      </small>
    </Link>
  );
}

function ComingEvent({ event: { id, name, startsAt, venue, club, ruleset } }: { event: Event }): ReactNode {
  return (
    <Link href={`/competitions/${id}`} prefetch={false}>
      <strong>{name}</strong>
      <span>{startsAt ? dayInWords(startsAt) : 'No date yet'}</span>
      <small>{[ruleset.name, club.name, venue].filter(Boolean).join(' · ')}</small>
    </Link>
  );
}

function Listing({
  title,
  rows,
  children,
}: {
  title: string;
  rows: ReactNode[];
  children: ReactNode;
}): ReactNode {
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <div className={styles.rows}>{rows.length > 0 ? rows : <p>{children}</p>}</div>
    </section>
  );
}

/** The public battles and competitions on this server. */
export function WhatsOn(): ReactNode {
  const reading = useRead(WhatsOnQuery, { first: MOST_LISTED }, { every: REFRESH_EVERY });
  return (
    <Loaded reading={reading} what="the public battles and events">
      {({ server, liveBattles, comingCompetitions }) => (
        <div className={styles.listings}>
          <Listing
            title="Live now"
            rows={liveBattles.edges.map(({ node }) => (
              <LiveBattle key={node.id} battle={node} now={server.now} />
            ))}
          >
            Nobody is playing in public just now. Make a battle of yours public, and it will be listed here.
          </Listing>
          <Listing
            title="Coming events"
            rows={comingCompetitions.competitions.slice(0, MOST_LISTED).map((event) => (
              <ComingEvent key={event.id} event={event} />
            ))}
          >
            No public event has been announced. <TextLink href="/clubs">Find or found a club</TextLink>, and
            run one of your own.
          </Listing>
        </div>
      )}
    </Loaded>
  );
}

import { traitsOf, nameKey } from '@sandtable/competition';
import { useId, useState, type ReactNode } from 'react';
import { graphql } from '../../api/graphql';
import { useAction } from '../../api/use-action';
import { useRead } from '../../api/use-read';
import { Button, ErrorToast, Row } from '../../ui';
import styles from '../competitions.module.css';
import { EnterPlayers } from '../data/changes';
import { publishedRounds, type CompetitionProps } from '../data/competition';
import { useScope } from '../data/scope';
import { peopleOf } from '../people';
import { usePart } from '../data/use-part';

const RosterNames = graphql(`
  query RosterNames($club: ID!, $search: String) {
    clubPlayers(club: $club, search: $search, first: 50) {
      __typename
      ... on PlayerConnection {
        edges {
          node {
            id
            name
          }
        }
      }
    }
  }
`);

const EnteredNames = graphql(`
  query EnteredNames($id: ID!, $key: String, $search: String) {
    competition(id: $id, key: $key) {
      __typename
      ... on Competition {
        version
        entrantPage(search: $search, first: 100) {
          entrants {
            name
            active
            playerId
            partner {
              playerId
              name
            }
          }
        }
      }
    }
  }
`);

/** Letters enough to narrow a roster; the browser narrows the rest without asking again. */
const SEARCH_BY = 2;

/** Enters one player after another by name, suggesting those on the club's roster. */
export function AddPlayer({ competition }: CompetitionProps): ReactNode {
  const { act } = useScope();
  const list = useId();
  const [name, setName] = useState('');
  const [partner, setPartner] = useState('');
  const { doubles } = competition.plan;
  const search = name.trim().slice(0, SEARCH_BY) || null;
  const roster = useRead(RosterNames, { club: competition.club.id, search }).data?.clubPlayers;
  const entrants = usePart(EnteredNames, { search }).data?.entrantPage.entrants ?? [];
  const entered = new Set(
    entrants
      .filter(({ active }) => active)
      .flatMap(peopleOf)
      .map(({ playerId }) => playerId),
  );
  const late = publishedRounds(competition).length > 0 && !traitsOf(competition.format).hasChallenges;
  const { divisions } = competition.counts;
  const isKnown = entrants.some((entrant) => nameKey(entrant.name) === nameKey(name));
  const asksDivision = late && traitsOf(competition.format).hasPromotion && divisions.length > 1 && !isKnown;
  const [chosen, choose] = useState('');
  const add = useAction(async (typed: string) => {
    await act(EnterPlayers, {
      input: {
        entrants: [
          {
            name: typed,
            partnerName: partner.trim() || undefined,
            ...(asksDivision && { division: Number(chosen) }),
          },
        ],
      },
    });
    setPartner('');
    setName((now) => (now === typed ? '' : now));
  });
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (name.trim()) void add.run(name);
      }}
    >
      <Row>
        <input
          className={styles.search}
          list={list}
          required
          maxLength={80}
          aria-label="Player’s name"
          placeholder="A name, new or from the roster"
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        {doubles && (
          <input
            className={styles.search}
            maxLength={80}
            aria-label="Partner’s name"
            placeholder="Their partner’s name"
            value={partner}
            onChange={({ target }) => setPartner(target.value)}
          />
        )}
        <datalist id={list}>
          {roster?.__typename === 'PlayerConnection' &&
            roster.edges.map(
              ({ node }) => !entered.has(node.id) && <option key={node.id} value={node.name} />,
            )}
        </datalist>
        {asksDivision && (
          <select
            required
            aria-label="Division"
            value={chosen}
            onChange={({ target }) => choose(target.value)}
          >
            <option value="">Which division?</option>
            {divisions.map((division) => (
              <option key={division} value={division}>
                Division {division}
              </option>
            ))}
          </select>
        )}
        <Button type="submit" icon="plus">
          {late ? 'Add a late entry' : doubles ? 'Add the pair' : 'Add the player'}
        </Button>
      </Row>
      <ErrorToast error={add.error} />
    </form>
  );
}

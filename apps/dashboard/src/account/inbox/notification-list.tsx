import Link from 'next/link';
import type { ReactNode } from 'react';
import { succeed } from '../../api/client';
import { graphql } from '../../api/graphql';
import { mutation } from '../../api/mutation';
import { useStore } from '../../api/store';
import { useRead } from '../../api/use-read';
import {
  ActionButton,
  ago,
  classes,
  EmptyState,
  Icon,
  itemsOf,
  Loaded,
  Row,
  Stack,
  useNow,
  usePages,
} from '../../ui';
import { SignInButton } from '../session/guards';
import styles from './inbox.module.css';
import { KINDS } from './kinds';
import { inbox, useRefreshWithInbox } from './unread';

const MyNotifications = graphql(`
  query MyNotifications($after: String) {
    myNotifications(first: 30, after: $after) {
      __typename
      ... on NotificationConnection {
        edges {
          node {
            id
            kind
            title
            text
            createdAt
            isRead
            link {
              path
            }
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
      ... on Failure {
        message
      }
    }
  }
`);

const MarkRead = mutation('markNotificationsRead', '$ids: [ID!]', '... on UnreadCount { unread }');

async function markRead(ids?: string[]): Promise<void> {
  inbox.set(await succeed(MarkRead, { ids }));
}

export function NotificationList(): ReactNode {
  const [pages, now, { unread }] = [usePages(), useNow(60_000), useStore(inbox)];
  const reading = useRead(MyNotifications, { after: pages.place.after });
  useRefreshWithInbox(reading.refresh);
  return (
    <Loaded reading={reading} what="your inbox">
      {({ myNotifications: list }) => {
        if (list.__typename !== 'NotificationConnection')
          return <EmptyState title="Your inbox cannot be shown" text={list.message} />;
        if (list.edges.length === 0 && !pages.place.after)
          return (
            <EmptyState
              title="Nothing is waiting for you"
              text="Your turns, pairings and challenges come here."
            >
              <SignInButton />
            </EmptyState>
          );
        return (
          <Stack>
            <Row className={styles.summary}>
              <span role="status">{unread > 0 ? `${unread} unread` : 'All read'}</span>
              <ActionButton size="small" icon="check" disabled={unread === 0} action={() => markRead()}>
                Mark all as read
              </ActionButton>
            </Row>
            <ul className={styles.list}>
              {itemsOf(list).map(({ id, kind, title, text, createdAt, isRead, link }) => (
                <li key={id} className={classes(!isRead && styles.unread)}>
                  <Link
                    href={link.path}
                    prefetch={false}
                    // If it fails, the notification only stays unread.
                    onClick={() => isRead || void markRead([id]).catch(() => undefined)}
                  >
                    <Icon name={KINDS[kind].icon} size={18} />
                    <strong>
                      {!isRead && <span className="visually-hidden">Unread: </span>}
                      {title}
                    </strong>
                    {text && <span>{text}</span>}
                    <small>{ago(createdAt, now)}</small>
                  </Link>
                </li>
              ))}
            </ul>
            {pages.buttons(list)}
          </Stack>
        );
      }}
    </Loaded>
  );
}

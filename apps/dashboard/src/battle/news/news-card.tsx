import { useState, type ReactNode } from 'react';
import { Button, Icon, SideMark } from '../../ui';
import type { Cursor } from '../replay/use-cursor';
import type { News } from './news';
import styles from './news.module.css';

/** It keeps one height until it is opened, so that nothing moves under a finger when news arrives. */
export function NewsCard({ news, cursor }: { news: News; cursor: Cursor }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const title = news.isOld ? 'Earlier' : news.isSinceMyOrder ? 'Since your last order' : 'Just now';
  return (
    <section className={styles.news} aria-label="What has just happened" data-open={isOpen}>
      <header>
        <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {title}
          <Icon name="forward" size={12} />
        </button>
        {news.since < cursor.last && (
          <Button tone="quiet" size="small" icon="play" onClick={() => cursor.playFrom(news.since)}>
            Watch again
          </Button>
        )}
      </header>
      <p>
        {news.lines.map(({ side, text }, index) => (
          <span key={index}>
            {side && <SideMark side={side} size={9} />}
            {text}{' '}
          </span>
        ))}
        {news.lines.length === 0 && 'Nothing yet.'}
      </p>
    </section>
  );
}

'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { listedGame } from '../../games/catalogue';
import { Badge, ButtonLink, Hint, Page, PageHeader, Row, Stack } from '../../ui';
import type { Outline } from './courses';
import cardLink from '../card-link.module.css';
import styles from './learn-page.module.css';
import { PlayNovice } from './play-novice';
import { useFinished } from './progress';

function CourseSection({ course: { game, name, lessons } }: { course: Outline }): ReactNode {
  const finished = useFinished(game);
  const next = lessons.find(({ id }) => !finished.includes(id));
  return (
    <Stack role="group" aria-label={name}>
      <div className={styles.heading}>
        <div>
          <h2>{name}</h2>
          <Hint>{listedGame(game)?.blurb}</Hint>
        </div>
        <Row>
          {next && (
            <ButtonLink href={`/learn/${game}?lesson=${next.id}`} tone="primary" icon="play">
              {next === lessons[0]
                ? 'Start the first lesson'
                : `Go on to lesson ${lessons.indexOf(next) + 1}`}
            </ButtonLink>
          )}
          <PlayNovice game={game} tone={next ? 'plain' : 'primary'} />
        </Row>
      </div>
      <ol className={styles.lessons}>
        {lessons.map(({ id, title, goal }, index) => (
          <li key={id}>
            <Link className={cardLink.card} href={`/learn/${game}?lesson=${id}`} prefetch={false}>
              <img src={`/pictures/${game}.${id}.svg`} alt="" width={300} height={200} loading="lazy" />
              <span>
                <strong>
                  {index + 1}. {title}
                </strong>
                <small>{goal}</small>
              </span>
              {finished.includes(id) && <Badge tone="accent">Done</Badge>}
            </Link>
          </li>
        ))}
      </ol>
    </Stack>
  );
}

export function LearnPage({ courses }: { courses: Outline[] }): ReactNode {
  return (
    <Page>
      <PageHeader
        title="Learn to play"
        about="Each lesson takes about two minutes, on the real map with the real rules. You need no account, and nothing to read first."
      />
      {courses.map((course) => (
        <CourseSection key={course.game} course={course} />
      ))}
    </Page>
  );
}

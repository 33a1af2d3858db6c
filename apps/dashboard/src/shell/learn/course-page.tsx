'use client';

import { useSearchParams } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useInBrowser } from '../../api/use-in-browser';
import { listedGame, useGame, type ListedGame } from '../../games/catalogue';
import { ButtonLink, EmptyState, Loading } from '../../ui';
import type { Course } from './courses';
import { LessonScreen } from './lesson-screen';
import { finishedIn } from './progress';

function Lessons({ course, listed }: { course: Course; listed: ListedGame }): ReactNode {
  const game = useGame(listed);
  const { lessons } = course;
  const [firstUnfinished] = useState(() => lessons.find(({ id }) => !finishedIn(course.game).includes(id)));
  const wanted = useSearchParams().get('lesson');
  const lesson = wanted ? lessons.find(({ id }) => id === wanted) : (firstUnfinished ?? lessons[0]);
  return lesson ? (
    <LessonScreen key={lesson.id} {...{ game, course, lesson }} />
  ) : (
    <EmptyState title="No such lesson" text={`${course.name} has no lesson at this address.`}>
      <ButtonLink href="/learn">See all the lessons</ButtonLink>
    </EmptyState>
  );
}

/** The lesson that the address names, or else the first that is not finished. */
export function CoursePage({ course }: { course: Course }): ReactNode {
  const listed = listedGame(course.game);
  return useInBrowser() && listed ? <Lessons {...{ course, listed }} /> : <Loading what="the lesson" />;
}

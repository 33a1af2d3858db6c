'use client';

import { useSearchParams } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useInBrowser } from '../../api/use-in-browser';
import { gameOf } from '../../games/registry';
import { ButtonLink, EmptyState, Loading } from '../../ui';
import type { Course } from './courses';
import { LessonScreen } from './lesson-screen';
import { finishedIn } from './progress';

function Lessons({ course }: { course: Course }): ReactNode {
  const { lessons } = course;
  const [firstUnfinished] = useState(() => lessons.find(({ id }) => !finishedIn(course.game).includes(id)));
  const wanted = useSearchParams().get('lesson');
  const lesson = wanted ? lessons.find(({ id }) => id === wanted) : (firstUnfinished ?? lessons[0]);
  const game = gameOf(course.game);
  return lesson && game ? (
    <LessonScreen key={lesson.id} {...{ game, course, lesson }} />
  ) : (
    <EmptyState title="No such lesson" text={`${course.name} has no lesson at this address.`}>
      <ButtonLink href="/learn">See all the lessons</ButtonLink>
    </EmptyState>
  );
}

/** The lesson that the address names, or else the first that is not finished. */
export function CoursePage({ course }: { course: Course }): ReactNode {
  return useInBrowser() ? <Lessons course={course} /> : <Loading what="the lesson" />;
}

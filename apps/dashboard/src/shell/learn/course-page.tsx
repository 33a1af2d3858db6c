'use client';

import { useSearchParams } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useDownload } from '../../api/download';
import { useInBrowser } from '../../api/use-in-browser';
import { listedGame, type ListedGame } from '../../games/catalogue';
import type { GameUi } from '../../games/game-ui';
import { ButtonLink, EmptyState, Loaded, Loading } from '../../ui';
import type { Course } from './courses';
import { LessonScreen } from './lesson-screen';
import { finishedIn } from './progress';

function Lessons({ course, game }: { course: Course; game: GameUi }): ReactNode {
  const rules = useDownload(game.wholeRuleset);
  const { lessons } = course;
  const [firstUnfinished] = useState(() => lessons.find(({ id }) => !finishedIn(course.game).includes(id)));
  const wanted = useSearchParams().get('lesson');
  const lesson = wanted ? lessons.find(({ id }) => id === wanted) : (firstUnfinished ?? lessons[0]);
  return lesson ? (
    <Loaded reading={rules} what="the lesson">
      {(ruleset) => <LessonScreen key={lesson.id} {...{ game, ruleset, course, lesson }} />}
    </Loaded>
  ) : (
    <EmptyState title="No such lesson" text={`${course.name} has no lesson at this address.`}>
      <ButtonLink href="/learn">See all the lessons</ButtonLink>
    </EmptyState>
  );
}

function LessonsOfGame({ course, listed }: { course: Course; listed: ListedGame }): ReactNode {
  return (
    <Loaded reading={useDownload(listed.ui)} what="the lesson">
      {(game) => <Lessons {...{ course, game }} />}
    </Loaded>
  );
}

/** The lesson that the address names, or else the first that is not finished. */
export function CoursePage({ course }: { course: Course }): ReactNode {
  const listed = listedGame(course.game);
  return useInBrowser() && listed ? <LessonsOfGame {...{ course, listed }} /> : <Loading what="the lesson" />;
}

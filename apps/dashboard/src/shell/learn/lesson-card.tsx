import { useEffect, useRef, type ReactNode } from 'react';
import { wantsMotion } from '../../map/motion';
import { Button, ButtonLink, Row, TextLink } from '../../ui';
import type { Course } from './courses';
import styles from './lesson.module.css';
import { PlayNovice } from './play-novice';
import type { Learning } from './use-attempt';

/** What stands between double asterisks is the name of a button. */
function Words({ children }: { children: string }): ReactNode {
  return children.split('**').map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <b key={index} data-plain>
        {part}
      </b>
    ),
  );
}

interface LessonCardProps {
  course: Course;
  lesson: Course['lessons'][number];
  learning: Learning;
}

function Onward({ course: { game, lessons }, lesson }: Omit<LessonCardProps, 'learning'>): ReactNode {
  const next = lessons[lessons.indexOf(lesson) + 1];
  return next ? (
    <Button tone="primary" icon="forward" onClick={() => history.pushState(null, '', `?lesson=${next.id}`)}>
      Next lesson
    </Button>
  ) : (
    <>
      <PlayNovice game={game} tone="primary" />
      <ButtonLink href="/learn">All lessons</ButtonLink>
    </>
  );
}

/** The goal, and what to do next: or what went wrong, or what has been learnt. */
export function LessonCard({ course, lesson, learning }: LessonCardProps): ReactNode {
  const { step, stepsDone, mistake, isActingOut } = learning;
  const stage = !step ? 'done' : mistake ? 'mistake' : 'step';

  // The button that was pressed has gone by now, and on a phone the map and the words may be out of sight.
  const words = useRef<HTMLDivElement>(null);
  useEffect(() => {
    words.current?.focus({ preventScroll: true });
    words.current
      ?.closest('[data-phase]')
      ?.scrollIntoView({ behavior: wantsMotion() ? 'smooth' : 'instant' });
  }, [stage, stepsDone]);

  return (
    <section
      className={styles.card}
      aria-label="Lesson"
      aria-busy={isActingOut}
      data-stage={stage}
      data-begun={stepsDone > 0}
    >
      <header data-plain>
        <TextLink href="/learn">
          Lesson {course.lessons.indexOf(lesson) + 1} of {course.lessons.length}
        </TextLink>
        <hgroup>
          <h2>{lesson.title}</h2>
          <p>{lesson.goal}</p>
        </hgroup>
        <progress aria-label="Steps done" value={stepsDone} max={lesson.steps.length} />
        {stepsDone > 0 && (
          <Button
            tone="quiet"
            size="small"
            icon="rewind"
            label="Start the lesson again"
            onClick={learning.restart}
          />
        )}
        {stage === 'step' && (
          <Button tone="quiet" size="small" icon="eye" disabled={isActingOut} onClick={learning.showMe}>
            Show me
          </Button>
        )}
      </header>
      <div ref={words} tabIndex={-1} className={styles.words}>
        {!step && (
          <>
            <p>
              <strong>Well done.</strong> <Words>{lesson.learnt}</Words>
            </p>
            <Row>
              <Onward course={course} lesson={lesson} />
            </Row>
          </>
        )}
        {step && mistake && (
          <>
            <p>
              <strong>Not quite.</strong> <Words>{mistake}</Words>
            </p>
            <Row>
              <Button tone="primary" icon="redo" onClick={learning.retry}>
                Try again
              </Button>
              <Button icon="eye" onClick={learning.showMe}>
                Show me
              </Button>
            </Row>
          </>
        )}
        {step && !mistake && (
          <>
            <p>
              <Words>{step.say}</Words>
            </p>
            <p className={styles.task} data-task>
              <Words>{step.do}</Words>
            </p>
          </>
        )}
      </div>
    </section>
  );
}

import type { Ruleset } from '@sandtable/battle';
import { inches } from '@sandtable/battlefield';
import { LEARNER, type Ring } from '@sandtable/lessons';
import { useEffect, useMemo, type ReactNode } from 'react';
import type { BattleInfo } from '../../battle/details';
import { infoOfSetup } from '../../battle/info-of-setup';
import { gamePromptsFor } from '../../battle/orders/prompts';
import { useOrders } from '../../battle/orders/use-orders';
import battleStyles from '../../battle/page/battle.module.css';
import { Screen } from '../../battle/page/screen';
import type { GameUi } from '../../games/game-ui';
import { OnMap, useCamera } from '../../map';
import type { Course } from './courses';
import { LessonCard } from './lesson-card';
import styles from './lesson.module.css';
import { markFinished } from './progress';
import { useAttempt, type Learning } from './use-attempt';

const SEATS: BattleInfo['seats'] = [
  { seat: 'blue', holder: 'person', name: null, mine: true },
  { seat: 'red', holder: 'bot', name: null, mine: false },
];

function PurpleRing({ ring }: { ring: Ring }): ReactNode {
  const [x, y, radius] = [inches(ring.x), inches(ring.y), inches(ring.radius)];
  const camera = useCamera();
  useEffect(() => {
    camera.reveal([-radius, radius].map((offset) => ({ x: x + offset, y: y + offset })));
  }, [camera, x, y, radius]);
  return (
    <OnMap under>
      <circle role="img" aria-label="Purple ring" className={styles.ring} cx={x} cy={y} r={radius} />
    </OnMap>
  );
}

function Orders({ game, learning }: { game: GameUi; learning: Learning }): ReactNode {
  const { feed, latest, isActingOut } = learning;
  const { giveOrder, busy, feedback } = useOrders(feed, LEARNER);
  // A standing order would answer the very questions that a lesson is about.
  const prompts = useMemo(
    () => (latest ? gamePromptsFor(latest, LEARNER).filter(({ required }) => required) : []),
    [latest],
  );
  if (!latest || !game.Controls) return null;
  return (
    <section
      className={battleStyles.decision}
      aria-label="Orders"
      aria-busy={busy}
      data-decision={latest.seq}
    >
      <div className={battleStyles.feedback}>{feedback}</div>
      <div className={battleStyles.controls}>
        <game.Controls
          view={latest.game}
          seq={latest.seq}
          seat={LEARNER}
          busy={busy || isActingOut}
          {...{ prompts, giveOrder }}
        />
      </div>
    </section>
  );
}

interface LessonScreenProps {
  game: GameUi;
  ruleset: Ruleset;
  course: Course;
  lesson: Course['lessons'][number];
}

/** A battle's own page, with a lesson above its map and no server behind it. */
export function LessonScreen({ game, ruleset, course, lesson }: LessonScreenProps): ReactNode {
  const learning = useAttempt(game.wire, ruleset, lesson);
  const { feed, latest, entries, step, mistake, setup } = learning;
  const info = useMemo(() => infoOfSetup(ruleset, setup, SEATS), [ruleset, setup]);
  useEffect(() => {
    if (!step) markFinished(course.game, lesson.id);
  }, [step, course, lesson]);
  if (!latest) return null;
  return (
    <Screen
      key={learning.go}
      {...{ game, info, feed, latest, entries }}
      details={null}
      recording={null}
      skew={0}
      notices={<LessonCard {...{ course, lesson, learning }} />}
    >
      {(cursor) => (
        <>
          {step && !mistake && cursor.at === null && <Orders game={game} learning={learning} />}
          {step?.ring && <PurpleRing ring={step.ring} />}
        </>
      )}
    </Screen>
  );
}

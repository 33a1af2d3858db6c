import { type ReactNode } from 'react';
import { Card, DialogButton, Hint, Notice } from '../../ui';
import type { Part } from '../data/shapes';
import { useRefreshAt } from '../data/use-refresh-at';
import organiser from '../organiser/organiser.module.css';
import { Step } from '../organiser/step';
import type { WithLists } from '../data/lists';
import { GiveListButton } from '../lists/give-list-dialog';
import { armyInWords, ListDialog, ListStatus } from '../lists/list-dialog';
import { listRulesInWords } from '../lists/words';

/** So that the server too finds the deadline past. */
const MARGIN = 1000;

interface MyListProps {
  competition: WithLists & Pick<Part, 'me' | 'status'>;
  /** Shows nothing unless there is a list to hand in. */
  onlyIfWanted?: boolean;
}

/** An entrant's own list, and what they have to do about it. */
export function MyList({ competition, onlyIfWanted }: MyListProps): ReactNode {
  const { me, status, plan, armies } = competition;
  const { mine, haveHandedIn, obstacle, areRevealed } = armies;
  useRefreshAt(plan.lists?.deadline && plan.lists.deadline + MARGIN);
  if (!me?.active || status === 'finished' || !plan.lists || plan.lists.ask === 'nothing') return null;
  const what = plan.lists.ask === 'lists' ? 'army list' : 'faction';
  const isReturned = mine?.status === 'returned';
  const isWanted = !haveHandedIn || isReturned;
  if (onlyIfWanted && !isWanted) return null;
  return (
    <Card className={organiser.panel} aria-label={`Your ${what}`}>
      <Step
        title={
          !haveHandedIn ? `Hand in your ${what}` : isReturned ? `Your ${what} was returned` : `Your ${what}`
        }
        text={
          isWanted
            ? listRulesInWords(plan.lists, areRevealed)
            : mine
              ? armyInWords(mine)
              : 'It has been handed in.'
        }
        aside={mine?.form && !isWanted && <ListStatus status={mine.status} />}
        notes={mine?.note && <Notice tone={isReturned ? 'warning' : 'info'}>{mine.note}</Notice>}
      >
        {!obstacle && (
          <GiveListButton
            competition={competition}
            entrant={me}
            present={mine}
            tone={isWanted ? 'primary' : 'plain'}
          >
            {!haveHandedIn ? 'Hand it in' : isReturned ? 'Put it right' : 'Change it'}
          </GiveListButton>
        )}
        {mine?.form && (
          <DialogButton icon="note" dialog={(close) => <ListDialog entrant={me} onClose={close} />}>
            Read it
          </DialogButton>
        )}
        {obstacle && <Hint>{obstacle}</Hint>}
      </Step>
    </Card>
  );
}

import { useMemo, useState, type ReactNode } from 'react';
import { useAction } from '../../api/use-action';
import { Button, Dialog, Row, ErrorNotice } from '../../ui';
import { ViewPicture } from '../../games/scenario-picture';
import type { Work } from '../../games/editor-kit/editor-context';
import type { GameEditor } from '../../games/editor-kit/game-editor';
import { packOf, scenarioOf, viewOf } from '../document/preview';
import styles from './start.module.css';

export function WorkPicture({ game, file, pack }: Work & { game: GameEditor }): ReactNode {
  const view = useMemo(() => viewOf(game, scenarioOf(game, file), packOf(game, pack)), [game, file, pack]);
  return <ViewPicture game={game.ui} view={view} />;
}

interface CardProps {
  name: string;
  note: string;
  picture: ReactNode;
  onOpen(): void;
  /** Its other actions. */
  children?: ReactNode;
}

export function StartCard({ name, note, picture, onOpen, children }: CardProps): ReactNode {
  return (
    <li className={styles.card}>
      <button onClick={onOpen}>
        {picture}
        <b>{name.trim() || 'Untitled'}</b> <small>{note}</small>
      </button>
      {children && <div className={styles.more}>{children}</div>}
    </li>
  );
}

export function Gallery({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.gallery}>{children}</ul>;
}

interface RemoveProps {
  verb: string;
  name: string;
  consequence: string;
  onRemove(): Promise<void> | void;
}

/** Asks first, because this cannot be undone. */
export function RemoveButton({ verb, name, consequence, onRemove }: RemoveProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const remove = useAction(async () => {
    await onRemove();
    setAsking(false);
  });
  return (
    <>
      <Button
        tone="quiet"
        size="small"
        icon="trash"
        label={`${verb} ${name}`}
        onClick={() => setAsking(true)}
      />
      {isAsking && (
        <Dialog title={`${verb} “${name}”?`} onClose={() => setAsking(false)}>
          <p>{consequence}</p>
          <ErrorNotice error={remove.error} />
          <Row end>
            <Button onClick={() => setAsking(false)}>Keep it</Button>
            <Button tone="danger" disabled={remove.busy} onClick={remove.run}>
              {verb}
            </Button>
          </Row>
        </Dialog>
      )}
    </>
  );
}

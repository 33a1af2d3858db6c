import type { ReactNode } from 'react';
import { ActionButton, CopyField, Dialog, Hint, Row, ShareLink } from '../ui';
import { RenewHallLink, RenewWidgetKey } from './data/changes';
import type { CompetitionProps } from './data/competition';
import { useScope } from './data/scope';

const READERS = {
  public: 'Anybody can open it.',
  club: 'Members of the club can open it.',
  private: 'Only its players and organisers can open it.',
};

export function ShareDialog({
  competition: { link, hallLink, widgetKey, plan },
  onClose,
}: CompetitionProps & { onClose(): void }): ReactNode {
  const { act } = useScope();
  return (
    <Dialog title="Share" onClose={onClose}>
      <Hint>This page. {READERS[plan.visibility]}</Hint>
      <ShareLink link={link} label="Link to the competition" />
      {hallLink && (
        <>
          <Hint>
            For players with no account, show the projector’s QR code, or give each a personal link under
            Players. If that code has left the hall, replace it: phones keep the names that they have.
          </Hint>
          <Row>
            <ActionButton action={() => act(RenewHallLink, {})}>Replace the hall’s QR code</ActionButton>
          </Row>
        </>
      )}
      {widgetKey && plan.visibility !== 'public' && (
        <>
          <CopyField key={widgetKey} label="Key for a standings widget" value={widgetKey} />
          <Row>
            <ActionButton action={() => act(RenewWidgetKey, {})}>Replace the widget’s key</ActionButton>
          </Row>
        </>
      )}
    </Dialog>
  );
}

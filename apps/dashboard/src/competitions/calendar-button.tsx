import type { ReactNode } from 'react';
import { ActionButton, Dialog, DialogButton, Hint, Row, ShareLink, type Shareable } from '../ui';
import { useMe } from '../account/session/use-me';
import { RenewCalendarLinks } from './data/changes';
import { useScope } from './data/scope';

function CalendarDialog({ link, onClose }: { link: Shareable; onClose(): void }): ReactNode {
  const { key, act } = useScope();
  const isOwn = Boolean(useMe()?.account) && !key;
  const { pathname, search, searchParams } = new URL(link.url);
  return (
    <Dialog title="Calendar" onClose={onClose}>
      <Hint>
        Subscribe to this address in your calendar app, and rounds and deadlines keep themselves up to date.
        Or{' '}
        <a href={pathname + search} download>
          download the dates as they are now
        </a>
        .
      </Hint>
      <ShareLink key={link.url} link={link} label="Calendar address" />
      {searchParams.has('key') && isOwn && (
        <Row>
          <ActionButton action={() => act(RenewCalendarLinks, {})}>Make new addresses</ActionButton>
          <Hint>
            This address is yours alone. If it has gone astray, replace those of all your competitions.
          </Hint>
        </Row>
      )}
    </Dialog>
  );
}

export function CalendarButton({ link }: { link: Shareable }): ReactNode {
  return (
    <DialogButton icon="calendar" dialog={(close) => <CalendarDialog link={link} onClose={close} />}>
      Calendar
    </DialogButton>
  );
}

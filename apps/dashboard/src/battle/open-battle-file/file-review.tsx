import { seatSchema } from '@sandtable/battle';
import { useMemo, type ReactNode } from 'react';
import { useGame } from '../../games/catalogue';
import type { BattleInfo } from '../details';
import { infoOfSetup } from '../info-of-setup';
import { Ending } from '../page/ending';
import { Screen } from '../page/screen';
import type { Opened } from './check-file';
import { FromFile } from '../page/findings-view';
import { KeepButton } from './keep-button';

function infoOf({ battle, recording }: Opened): BattleInfo {
  const seats = seatSchema.options
    .filter((seat) => battle.seats[seat])
    .map((seat) => ({
      seat,
      holder: 'person' as const,
      mine: false,
      name: recording.file.annex.players?.[seat] ?? null,
    }));
  return infoOfSetup(recording.replay.ruleset, battle.setup, seats);
}

/** The whole review of a file, with no server behind it. */
export function FileReview({ opened }: { opened: Opened }): ReactNode {
  const { listed, recording, findings, text } = opened;
  const game = useGame(listed);
  const info = useMemo(() => infoOf(opened), [opened]);
  const latest = useMemo(() => recording.viewAt(recording.replay.length, 'umpire'), [recording]);
  return (
    <Screen {...{ game, info, recording, latest }} entries={[]} details={null} feed={null} skew={0}>
      {(_, review) => (
        <Ending
          latest={latest}
          review={{ ...review, findings }}
          proof={<FromFile findings={findings} hash={latest.hash} />}
        >
          <KeepButton text={text} size="small" />
        </Ending>
      )}
    </Screen>
  );
}

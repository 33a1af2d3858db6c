import type { ReactNode } from 'react';
import { ActionButton, Dialog, Hint, Loaded, Row } from '../../ui';
import { SetHalfPointBye } from '../data/changes';
import { publishedRounds, type CompetitionProps, type Entrant } from '../data/competition';
import { GamePage } from '../data/pages';
import { useScope } from '../data/scope';
import { usePart } from '../data/use-part';

export function HalfPointByesDialog({
  competition,
  entrant,
  onClose,
}: CompetitionProps & { entrant: Entrant; onClose(): void }): ReactNode {
  const { act } = useScope();
  const published = publishedRounds(competition);
  const reading = usePart(GamePage, { entrant: entrant.id });
  const choices = Array.from({ length: competition.plan.settings.rounds }, (_, index) => {
    const game = published[index] && reading.data?.page.games.find(({ round }) => round === index + 1);
    const given = published[index]
      ? game?.status === 'bye' && game.result !== null
      : entrant.halfPointByes.includes(index + 1);
    return { round: index + 1, given, wasPaired: game !== undefined && !given };
  });
  return (
    <Dialog title={`Half-point byes for ${entrant.name}`} onClose={onClose}>
      <Hint>
        They sit the round out, and score as for a draw. Press a round to give one, and again to take it away.
      </Hint>
      <Loaded reading={reading} what="their games">
        {() => (
          <Row>
            {choices.map(({ round, given, wasPaired }) => (
              <ActionButton
                key={round}
                icon={given ? 'check' : undefined}
                pressed={given}
                whyNot={wasPaired && 'They were paired in that round.'}
                action={() => act(SetHalfPointBye, { entrant: entrant.id, round, given: !given })}
              >
                Round {round}
              </ActionButton>
            ))}
          </Row>
        )}
      </Loaded>
    </Dialog>
  );
}

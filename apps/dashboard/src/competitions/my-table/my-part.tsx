import { traitsOf } from '@sandtable/competition';
import type { ReactNode } from 'react';
import { ActionButton, Badge, Card, DialogButton } from '../../ui';
import styles from '../competitions.module.css';
import { CheckIn } from '../data/changes';
import { useScope } from '../data/scope';
import type { Part, Timer } from '../data/shapes';
import { DropDialog } from '../entrants/drop-dialog';
import { isOpen } from '../game-words';
import organiser from '../organiser/organiser.module.css';
import { Step } from '../organiser/step';
import { ChallengeButton } from '../standings/challenge-button';
import { MyMatch, MyTeam } from './extras-on-demand';
import { MyGame } from './my-game';

export function WithdrawButton({ part: { me, status, currentRound } }: { part: Part }): ReactNode {
  if (!me?.active || status === 'finished') return null;
  return (
    <DialogButton
      tone="quiet"
      dialog={(close) => <DropDialog entrant={me} begun={currentRound > 0} onClose={close} />}
    >
      Withdraw…
    </DialogButton>
  );
}

function waitingWords({
  me,
  format,
  currentRound,
  checkInOpen,
  challengeable,
}: Part): [title: string, text: string] {
  if (!me?.active)
    return ['You have dropped out', 'Your results stand. Ask an organiser if you want to come back.'];
  if (checkInOpen && !me.checkedIn)
    return ['Check-in is open', 'Say that you are here, or you may not be paired.'];
  if (traitsOf(format).hasChallenges)
    return [
      'You are on the ladder',
      challengeable.length > 0
        ? 'Choose somebody above you, and challenge them.'
        : 'There is nobody whom you can challenge just now.',
    ];
  if (currentRound > 0)
    return ['You have no game in this round', 'If you are paired in the next, it appears here by itself.'];
  return [
    me.checkedIn ? 'You are checked in' : 'You are signed up',
    'Your first game appears here by itself when the pairings are published.',
  ];
}

/** The games that a player should be looking at: any without a result, or else that of the current round. */
export function currentGames({ myGames, currentRound, format, status }: Part): Part['myGames'] {
  if (status === 'finished') return [];
  return myGames
    .filter((game) => isOpen(game) || (game.round === currentRound && !traitsOf(format).hasChallenges))
    .reverse();
}

interface MyPartProps {
  part: Part;
  timer: Timer | null | undefined;
}

/** An entrant's games of the moment, or what they are waiting for. */
function MyGames({ part, timer }: MyPartProps): ReactNode {
  const { act } = useScope();
  const { me, status, format, checkInOpen, currentRound } = part;
  if (!me || status === 'finished') return null;
  const games = currentGames(part);
  const toCheckIn = checkInOpen && me.active && !me.checkedIn;
  const [title, text] = waitingWords(part);
  if (games.length > 0 && !toCheckIn) {
    return (
      <div className={styles.cards}>
        {games.map((game) => (
          <MyGame
            key={game.id}
            game={game}
            side={game.first.id === me.id ? 'first' : 'second'}
            format={format}
            timer={game.round === currentRound ? timer : null}
          />
        ))}
      </div>
    );
  }
  return (
    <Card className={organiser.panel} aria-label="Your entry">
      <Step title={title} text={text} aside={me.paid && <Badge tone="accent">Paid</Badge>}>
        {toCheckIn && (
          <ActionButton
            tone="primary"
            size="large"
            icon="check"
            action={() => act(CheckIn, { entrant: me.id, present: true })}
          >
            I am here
          </ActionButton>
        )}
        {part.withinReach.map((entrant) => (
          <ChallengeButton key={entrant.id} opponent={entrant} named />
        ))}
      </Step>
    </Card>
  );
}

/** The same, with their team's match: first while it is being paired, and afterwards below their own game. */
export function MyPart({ part, timer }: MyPartProps): ReactNode {
  const { me, myMatches, status } = part;
  if (!me || status === 'finished') return null;
  const pairing = myMatches.filter(({ step }) => step);
  const playing = myMatches.filter(({ step, second }) => second && !step);
  return (
    <>
      {pairing.map((match) => (
        <MyMatch key={match.id} match={match} me={me.id} />
      ))}
      {(pairing.length === 0 || currentGames(part).length > 0) && <MyGames part={part} timer={timer} />}
      {playing.map((match) => (
        <MyMatch key={match.id} match={match} me={me.id} />
      ))}
      {pairing.length === 0 && part.teamSize !== null && <MyTeam part={part} />}
    </>
  );
}

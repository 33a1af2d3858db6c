import { counted, opponentOf, type BySide, type Side } from '@sandtable/battle';
import { percent } from '@sandtable/engine';
import { steepestStretch, type Drift } from './drift';
import { wholePoints } from './points';
import { talliesOf, type Figures, type Tally } from './tally';

/** Fewer points than this decide nothing. A house value. */
const SLIGHT = 10;

function points(count: number): string {
  return count === 0 ? 'nothing' : counted(Math.abs(count), 'point');
}

function effect(gain: number): string {
  return gain === 0 ? 'made no difference' : `${gain > 0 ? 'gave' : 'cost'} it ${points(gain)}`;
}

/** `dice` and `play` are what went against the loser. */
function answerTo(dice: number, play: number, loser: Tally, winner: Tally): string {
  if (Math.max(dice, play) < SLIGHT)
    return loser.start < 50
      ? 'Neither: the odds were uneven from the start.'
      : 'Neither the plan nor the dice.';
  if (play <= -SLIGHT) return 'It was the dice, in spite of the play.';
  if (dice > 2 * play) return 'It was mostly the dice.';
  const blame =
    dice <= -SLIGHT
      ? 'the plan, in spite of the dice'
      : play > 2 * dice
        ? 'mostly the plan'
        : 'both the plan and the dice';
  if (winner.mistakes - loser.mistakes >= play / 3) return `It was ${blame}.`;
  const doubt =
    -loser.mistakes >= play / 3
      ? 'both sides made mistakes'
      : 'the coach can pin little of it on single orders';
  return `It seems to have been ${blame}, though ${doubt}.`;
}

/** Where the unexplained points went. `gain` is that side's. */
function restInWords(gain: number, side: Side, drift: Drift): string | false {
  const forBlue = side === 'blue' ? Math.sign(gain) : -Math.sign(gain);
  const stretch = Math.abs(gain) >= 2 * SLIGHT && steepestStretch(drift, forBlue);
  if (!stretch) return false;
  const where = `No clear mistake or roll accounts for ${points(gain)} that it ${gain > 0 ? 'gained' : 'lost'}, above all in ${stretch}.`;
  const fighting = wholePoints(forBlue * drift.fighting);
  return fighting < Math.abs(gain) / 2
    ? where
    : `${where} It had the ${gain > 0 ? 'better' : 'worse'} of the firefight, which on average dice would still have ${gain > 0 ? 'given' : 'cost'} it ${points(fighting)}.`;
}

/** Told from the loser's side, or from blue's if nobody lost. `conceded` is the chance that the loser gave up by conceding. */
export function verdictOf(figures: Figures, names: BySide<string>, conceded: number, drift?: Drift): string {
  const { start, result } = figures;
  const side: Side = result > 0.5 ? 'red' : 'blue';
  const tallies = talliesOf(figures);
  const [own, other] = [tallies[side], tallies[opponentOf(side)]];
  const [dice, rest] = [own.luck - other.luck, own.unexplained - other.unexplained];
  const givenUp = wholePoints(conceded) >= SLIGHT ? wholePoints(conceded) : 0;
  const play = own.mistakes - other.mistakes + rest + givenUp;
  // Only a certainty is 0% or 100%.
  const began = own.start % 100 === 0 ? percent(side === 'blue' ? start : 1 - start) : `${own.start}%`;
  const parts = [
    `${names[side]} began with a chance of ${began}: the dice ${effect(dice)}, and the two sides' play ${effect(play)}.`,
    -(own.mistakes + other.mistakes) >= SLIGHT &&
      `Its clear mistakes came to ${points(own.mistakes)}, and its opponent's to ${points(other.mistakes)}.`,
    drift && restInWords(rest + givenUp, side, drift),
    own.corrections !== 0 && `The umpire's corrections ${effect(own.corrections)}.`,
    givenUp > 0 && `It conceded with a chance of ${givenUp}%, which is counted as unexplained.`,
  ];
  const most = Math.max(Math.abs(dice), Math.abs(play));
  const answer =
    result === 0.5
      ? 'Nobody won.'
      : Math.abs(own.corrections) > Math.max(most, givenUp)
        ? 'It was the umpire.'
        : givenUp > most
          ? 'It was mostly the concession.'
          : answerTo(-dice, -play, own, other);
  return [answer, ...parts].filter(Boolean).join(' ');
}

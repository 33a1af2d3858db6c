export interface Refused {
  ok: false;
  /** The API gives it with hyphens, so one that has been released must keep its name. */
  code:
    | 'tooFewPlayers'
    | 'roundUnfinished'
    | 'finished'
    | 'wrongFormat'
    | 'notFound'
    | 'notAllowed'
    | 'bye'
    | 'settled'
    | 'inBattle'
    | 'noReport'
    | 'alreadyReported'
    | 'reportChanged'
    | 'againstScores'
    | 'badScore'
    | 'badVote'
    | 'reasonNeeded'
    | 'deadlinePassed'
    | 'deadlineTooEarly'
    | 'deadlineTooLate';
  message: string;
}

export type Verdict<Value> = { ok: true; value: Value } | Refused;

export function refused(code: Refused['code'], message: string): Refused {
  return { ok: false, code, message };
}

import type { Random } from '@sandtable/battle';
import { faultIn, outcomeOf, type Outcome } from '../user/verdict';
import type { Reply, Request, RawClient } from '../user/raw-client';
import type { ChangeWatcher } from './change-watcher';

export interface Family {
  name: string;
  /** Its inputs in a full run, and in each round of it. */
  inputs: number;
  inputsPerRound: number;
  /** The least share of its inputs that must get past the first check. */
  leastDeep: number;
  /** For files: the words of a refusal that means that a file could not be parsed at all. */
  unparsed?: RegExp;
  /** Sets up a target, tries inputs until the round is over, and checks what they left. */
  play(round: Round): Promise<void>;
}

export interface Fault {
  what: string;
  target: string;
  /** The latest bad input. */
  input?: Request;
}

export type Outcomes = Record<Outcome, number>;

export const noOutcomes = (): Outcomes => ({ accepted: 0, refused: 0, malformed: 0, 'rate-limited': 0 });

/** One family's turn at a server that nobody else is using, so that every change has one possible cause. */
export class Round {
  readonly outcomes = noOutcomes();
  readonly faults: Fault[] = [];
  /** What the inputs are aimed at, for a fault's report. */
  target = '';
  private input: Request | undefined;
  private tried = 0;
  /** How many requests the client had sent when the changes were last read. */
  private accountedFor = -1;

  constructor(
    readonly rawClient: RawClient,
    private readonly watcher: Pick<ChangeWatcher, 'changed'>,
    readonly random: Random,
    /** Counts from 0 in each family, which can take its targets in turn by it. */
    readonly number: number,
    private readonly inputs: number,
    private readonly family: Pick<Family, 'play' | 'unparsed'>,
  ) {}

  get isOver(): boolean {
    return this.tried >= this.inputs;
  }

  /** Sends one bad input, and judges what came of it. */
  async attempt<Body>(request: Request): Promise<Reply<Body> & { isAccepted: boolean }> {
    if (this.rawClient.sent !== this.accountedFor) await this.watcher.changed();
    this.input = request;
    this.tried++;
    const reply = await this.rawClient.send<Body>(request);
    const changed = await this.watcher.changed();
    this.accountedFor = this.rawClient.sent;
    const [fault, outcome] = [faultIn(reply), outcomeOf(reply)];
    this.outcomes[outcome === 'refused' && this.family.unparsed?.test(reply.text) ? 'malformed' : outcome]++;
    if (reply.status === 0) throw new Error(fault);
    if (fault) this.report(fault);
    else if (outcome !== 'accepted' && changed.length > 0)
      this.report(`it was ${outcome}, and yet changed ${changed.join(', ')}`);
    return Object.assign(reply, { isAccepted: !fault && outcome === 'accepted' });
  }

  report(what: string): void {
    this.faults.push({ what, target: this.target, input: this.input });
  }

  /** A fault that spoils the target is reported, and the round goes on in a new one. */
  async run(): Promise<void> {
    while (!this.isOver) {
      const before = this.tried;
      await this.family.play(this).catch((error: Error) => this.report(error.message));
      if (this.tried === before) return;
    }
  }
}

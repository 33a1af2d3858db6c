import { LIMITS } from '../settings/limits';
import { RequestError } from '../errors/request-error';
import type { AdmissionQueue } from './admission-queue';
import type { Owner } from './fair-queue';
import type { HeldMemory, Holder } from './held-memory';
import { jsonPieces } from './json-pieces';
import { PausedSteps } from './paused-steps';
import type { Leave, FairSemaphore } from './fair-semaphore';
import type { StepKind, Turns } from './turns';

/** What all allowances draw on. */
export interface SharedResources {
  admission: AdmissionQueue;
  turns: Turns;
  answerPlaces: FairSemaphore;
  orderPlaces: FairSemaphore;
  memory: HeldMemory;
  uploads: HeldMemory;
}

/** Estimates of the heap: for a request, socket or subscription as such, and for one value of an answer. */
const BYTES_TO_EXIST = 16 * 1024;
const BYTES_OF_VALUE = 64;
/** The clock is read once in so many values. Most orders' answers are built in one go. */
const VALUES_AT_A_TIME = { answers: 250, orders: 5000 };
/** Past this, the answer to an order is treated like any other. */
const VALUES_OF_AN_ORDER = 100_000;
/** A lookup that takes longer is waiting for something else, such as a worker thread, and gives up its place. */
const PLACE_KEPT_MS = 1000;

const TOO_LARGE = {
  values: `The answer has more than the limit of ${LIMITS.answerValues.toLocaleString('en')} values.`,
  bytes: `The answer is larger than the limit of ${LIMITS.answerBytes / 2 ** 20} MB.`,
};

function tooLarge(what: keyof typeof TOO_LARGE): RequestError {
  return new RequestError(400, 'answer-too-large', `${TOO_LARGE[what]} Ask for less, or for smaller pages.`);
}

function crowded(): RequestError {
  const message = 'The server is keeping too much in memory for you. Ask for less at once, and try again.';
  return new RequestError(429, 'too-much-at-once', message, { retryAfter: 5 });
}

/** It has the status of a success, since a client that took it for a refusal would send the mutations again. */
function leftOut({ message }: RequestError, mutationsRun: string[]): RequestError {
  const words = `The mutations in mutationsRun were run, and what they stored stands, but their answer is left out.`;
  return new RequestError(200, 'answer-left-out', `${words} ${message}`, { mutationsRun });
}

/** Work that has been stopped waits on this, and is collected with it. Unwinding it would cost an error a field. */
const never = (): Promise<never> => new Promise(() => undefined);

/** The time and memory that one request, socket, subscription or result is using. */
export class Allowance implements Holder {
  /** Once it has ended or been refused, nothing that waits on it goes on. */
  isOver = false;
  /** Whether it brought something large or new, which its later steps must go through too. */
  hasLongSteps = false;
  /** Their names in the answer. */
  readonly mutationsRun: string[] = [];
  private readonly held = new Set<object>();
  private readonly paused = new PausedSteps();
  private kind: Exclude<StepKind, 'lookups'> = 'answers';
  private place: Promise<Leave> | undefined;
  private hasPlace = false;
  private lastLookup: Promise<unknown> | undefined;
  private lookupUnderWay: (() => void) | undefined;
  private values = 0;
  private valuesAtLastTurn = 0;
  private bytes = 0;
  private refusal: RequestError | undefined;
  private readonly awaitingRefusal: ((why: RequestError) => void)[] = [];

  constructor(
    private readonly resources: SharedResources,
    readonly owner: Owner,
    /** Tells the client why it was stopped. */
    public onRefusal?: (why: RequestError) => void,
  ) {
    this.holdAnswer();
  }

  get canBeDropped(): boolean {
    return !this.lookupUnderWay;
  }

  drop(): void {
    this.refuse(crowded());
  }

  /** Throws the refusal, where the work itself would only never end. */
  unlessRefused<Value>(work: () => Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      if (this.refusal) return reject(this.refusal);
      this.awaitingRefusal.push(reject);
      work().then(resolve, reject);
    });
  }

  /** Counts a thing as kept in memory, until it is released or this ends. */
  hold(thing: object, bytes: number, where: 'memory' | 'uploads' = 'memory'): void {
    if (this.isOver) return;
    this.held.add(thing);
    this.resources[where].hold(this, thing, bytes);
  }

  release(thing: object): void {
    this.held.delete(thing);
    this.resources.memory.release(this, thing);
    this.resources.uploads.release(this, thing);
  }

  /** Counts a part of the answer. */
  spend(values: number, bytes: number): void {
    this.values += values;
    this.bytes += bytes;
    if (this.values > LIMITS.answerValues) this.refuse(tooLarge('values'));
    else if (this.bytes > LIMITS.answerBytes) this.refuse(tooLarge('bytes'));
  }

  /** Call it before a step that takes time. Undefined when there is no need to wait. */
  turn(): Promise<void> | undefined {
    if (this.isOver) return never();
    if ((this.place && !this.hasPlace) || !this.resources.turns.isFree(this.kind)) return this.pause();
    this.valuesAtLastTurn = this.values;
    return undefined;
  }

  /** For a step that may be long. With `turn`, all who woke together would find the slice unspent, and go at once. */
  turnAlone(): Promise<void> {
    this.hasLongSteps = true;
    return this.isOver ? never() : this.pause();
  }

  /** Like `turn`, once it has a place among the answers that are being built. */
  turnToBuild(): Promise<void> | undefined {
    this.holdAnswer();
    if (this.values > VALUES_OF_AN_ORDER) this.kind = 'answers';
    if (this.kind !== 'orders') void this.takePlace();
    return this.turn();
  }

  /** Like `turnToBuild`, for a loop that spends: most calls cost next to nothing. */
  pace(): Promise<void> | undefined {
    const isDue = this.isOver || this.values - this.valuesAtLastTurn >= VALUES_AT_A_TIME[this.kind];
    return isDue ? this.turnToBuild() : undefined;
  }

  /** Runs a resolver after this answer's earlier ones. */
  lookUp<Value>(work: () => Value | Promise<Value>, isOrder = false): Promise<Value> {
    const begun = this.lastLookup?.then(() => this.beginLookup()) ?? this.beginLookup(isOrder);
    const result = begun.then(work);
    const end = (): void => this.endLookup();
    this.lastLookup = result.then(end, end);
    return result;
  }

  /** An order waits only for other orders. Anything else waits for a place, and for room in the database. */
  async beginLookup(isOrder = false): Promise<void> {
    const { admission, turns, orderPlaces } = this.resources;
    if (isOrder) {
      if (this.owner.shown) admission.notePlayer(this.owner.shown);
      const leave = await orderPlaces.take(this.owner);
      this.kind = 'orders';
      turns.ordersUnderWay++;
      return this.run(leave, () => (turns.ordersUnderWay--, leave()));
    }
    // What earlier lookups loaded is used up before more is loaded.
    if (this.paused.size > 0) await new Promise<void>((resume) => this.paused.addLast(resume));
    this.holdAnswer();
    await this.takePlace();
    if (this.isOver) return never();
    return this.run(() => this.leavePlace(), await turns.beginLookup(this.owner));
  }

  endLookup(): void {
    this.lookupUnderWay?.();
    this.lookupUnderWay = undefined;
    if (this.isOver) this.end();
  }

  /** Writes the answer as JSON, in turns. */
  async json(answer: unknown): Promise<Buffer[]> {
    const pieces: Buffer[] = [];
    let bytes = 0;
    for (const piece of jsonPieces(answer)) {
      bytes += piece.length;
      if (bytes > LIMITS.answerBytes) this.refuse(tooLarge('bytes'));
      this.hold(pieces, bytes);
      if (pieces.push(piece) > 1 || this.isOver) await this.turn();
    }
    return pieces;
  }

  /** The answer is built, and what remains is for its reader to take it. */
  finishBuilding(): void {
    this.endLookup();
    this.leavePlace();
    [this.values, this.bytes] = [0, 0];
    this.holdAnswer();
  }

  /** A lookup that is under way keeps its place and its memory to its end, or hanging up would win more. */
  end(): void {
    this.isOver = true;
    if (this.lookupUnderWay) return;
    this.leavePlace();
    for (const thing of this.held) this.release(thing);
  }

  private refuse(why: RequestError): void {
    if (this.isOver) return;
    this.end();
    this.refusal = this.mutationsRun.length > 0 ? leftOut(why, this.mutationsRun) : why;
    this.onRefusal?.(this.refusal);
    for (const reject of this.awaitingRefusal) reject(this.refusal);
  }

  private holdAnswer(): void {
    this.hold(this, BYTES_TO_EXIST + this.values * BYTES_OF_VALUE + this.bytes);
  }

  private pause(): Promise<void> {
    if (this.paused.size === 0) this.joinQueue();
    return new Promise((resume) => this.paused.add(resume));
  }

  /** However many of its steps are paused, it stands in the queue once. */
  private joinQueue(): void {
    const resume = (): void => {
      if (this.isOver) return;
      this.valuesAtLastTurn = this.values;
      this.paused.take()?.();
      if (this.paused.size > 0) this.joinQueue();
    };
    const join = (): void => this.resources.turns.later(this.kind, this.owner, resume);
    if (this.place && !this.hasPlace) void this.place.then(join);
    else join();
  }

  private takePlace(): Promise<Leave> | undefined {
    if (this.isOver) return undefined;
    this.place ??= this.resources.answerPlaces.take(this.owner).finally(() => (this.hasPlace = true));
    return this.place;
  }

  private leavePlace(): void {
    void this.place?.then((leave) => leave());
    [this.place, this.hasPlace] = [undefined, false];
  }

  private run(leave: Leave, end: () => void): Promise<never> | undefined {
    if (this.isOver) return (end(), never());
    const timer = setTimeout(leave, PLACE_KEPT_MS);
    this.lookupUnderWay = () => (clearTimeout(timer), end());
    return undefined;
  }
}

/** For all memos together, in one thread. */
export const MEMO_BYTES = 64 * 2 ** 20;

/** A small answer and its place in a map. */
const SMALL_ANSWER_BYTES = 120;

const memos: { forget(): void }[] = [];
let charged = 0;

/** Counts what a memo's answer has grown by. Past the limit every memo starts afresh, so none may affect a result. */
export function chargeMemos(bytes = SMALL_ANSWER_BYTES): void {
  charged += bytes;
  if (charged <= MEMO_BYTES) return;
  for (const memo of memos) memo.forget();
  charged = 0;
}

/**
 * A module's table of answers that can be worked out again, and that may outgrow what they are about. An answer about
 * an object goes when the object does.
 */
export class Memo<Key extends object | string | number, Answer> {
  private byObject = new WeakMap<object, Answer>();
  private byValue = new Map<Key, Answer>();

  constructor() {
    memos.push(this);
  }

  get(key: Key): Answer | undefined {
    return typeof key === 'object' ? this.byObject.get(key) : this.byValue.get(key);
  }

  set(key: Key, answer: Answer, bytes?: number): Answer {
    chargeMemos(bytes);
    if (typeof key === 'object') this.byObject.set(key, answer);
    else this.byValue.set(key, answer);
    return answer;
  }

  forget(): void {
    this.byObject = new WeakMap();
    this.byValue = new Map();
  }
}

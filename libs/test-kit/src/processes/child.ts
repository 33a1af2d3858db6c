import { execFileSync, spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';

const KEPT_CHARACTERS = 1_000_000;

/** A process that a sandbox started. */
export class Child {
  /** The end of what it has printed, on either stream. */
  output = '';
  /** The part of that which went to stderr. */
  errors = '';
  /** Its exit code, or null if a signal ended it. */
  readonly ended: Promise<number | null>;
  private readonly process: ChildProcess;

  constructor(program: string, args: string[], options: SpawnOptions) {
    this.process = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    const keep = (text: string): void => void (this.output = (this.output + text).slice(-KEPT_CHARACTERS));
    for (const stream of [this.process.stdout, this.process.stderr]) {
      stream?.setEncoding('utf8').on('data', keep);
    }
    this.process.stderr?.on(
      'data',
      (text: string) => (this.errors = (this.errors + text).slice(-KEPT_CHARACTERS)),
    );
    this.process.on('error', ({ message }) => keep(message));
    this.ended = new Promise((resolve) => this.process.on('close', resolve));
  }

  get pid(): number | undefined {
    return this.process.pid;
  }

  get isRunning(): boolean {
    return this.process.exitCode === null && this.process.signalCode === null;
  }

  /** Sends a signal, unless it has ended, and gives `ended`. */
  signal(name: NodeJS.Signals): Promise<number | null> {
    this.process.kill(name);
    return this.ended;
  }

  residentMegabytes(): number {
    return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(this.pid)], { encoding: 'utf8' })) / 1024;
  }
}

import { readStored, writeStored } from './browser-storage';

/** A value that outlasts a reload, or the phone discarding the page. */
export class StoredValue<Value> {
  private readonly key: string;

  constructor(...name: string[]) {
    this.key = ['sandtable', ...name].join(':');
  }

  read(): Value | null {
    return readStored('localStorage', this.key);
  }

  keep(value: Value | null): void {
    writeStored('localStorage', this.key, value);
  }
}

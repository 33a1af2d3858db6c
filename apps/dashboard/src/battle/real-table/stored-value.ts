/** A value that outlasts a reload, or the phone discarding the page. Where storage is refused, it is simply not kept. */
export class StoredValue<Value> {
  private readonly key: string;

  constructor(...name: string[]) {
    this.key = ['sandtable', ...name].join(':');
  }

  read(): Value | null {
    try {
      return JSON.parse(localStorage.getItem(this.key) ?? 'null') as Value | null;
    } catch {
      return null;
    }
  }

  keep(value: Value | null): void {
    try {
      if (value === null) localStorage.removeItem(this.key);
      else localStorage.setItem(this.key, JSON.stringify(value));
    } catch {
      // Play goes on without it.
    }
  }
}

/** One Ctrl+C can arrive several times: from the terminal, and through npm. */
const ECHO_MS = 1000;

/** Settles at the first request to stop. A later one calls `force`. */
export function stopRequest(force: () => void, signals: NodeJS.EventEmitter = process): Promise<void> {
  return new Promise((stop) => {
    let firstAt: number | undefined;
    const hear = (): void => {
      firstAt ??= performance.now();
      if (performance.now() - firstAt > ECHO_MS) force();
      else stop();
    };
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) signals.on(signal, hear);
  });
}

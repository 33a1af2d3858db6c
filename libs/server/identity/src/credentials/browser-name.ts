// In each list an earlier name's agent also claims to be a later one.
const BROWSERS = { Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const SYSTEMS = {
  Android: /Android/,
  iOS: /iPhone|iPad/,
  Windows: /Windows/,
  macOS: /Mac OS/,
  Linux: /Linux/,
};

/** Enough for a person to tell their sessions apart, and no more. */
export function browserNameOf(agent = ''): string {
  const [browser = 'A browser', system] = [BROWSERS, SYSTEMS].map(
    (names) => Object.entries(names).find(([, pattern]) => pattern.test(agent))?.[0],
  );
  return system ? `${browser} on ${system}` : browser;
}

import { isUuid } from '../secrets/secrets';

const HIDDEN = '[hidden]';
const MOST_CAUSES = 3;
/** A shorter password is likely to be a common word, which its gaps in the log would spell out. */
const SHORTEST_KNOWN_SECRET = 10;

const SECRET_FIELD =
  /(token|secret|password|cookies?|authorization|key|url|link|headers|body|parameters|variables|order)$/i;
const ADDRESS = /\b(?!file:)([a-z][a-z\d+.-]{1,20}:\/\/)[^\s"'<>]+/gi;
/** Tokens and keys have 32 such characters or more. Ids are not secret, nor are names made of whole words. */
const LONG_RUN = /[\w+=-]{32,}/g;

const knownSecrets = new Set<string>();

/** For the secrets among the settings, which may look like anything. */
export function keepOutOfLog(...secrets: (string | undefined)[]): void {
  for (const secret of secrets)
    if (secret && secret.length >= SHORTEST_KNOWN_SECRET) knownSecrets.add(secret);
}

function isHarmless(run: string): boolean {
  return isUuid(run) || run.split(/[_-]|(?=[A-Z])/).every((word) => /^[A-Z]?[a-z]{2,}$/.test(word));
}

function cleanText(text: string): string {
  let clean = text;
  for (const secret of knownSecrets) clean = clean.replaceAll(secret, HIDDEN);
  return clean.replace(ADDRESS, `$1${HIDDEN}`).replace(LONG_RUN, (run) => (isHarmless(run) ? run : HIDDEN));
}

/** The last defence: it hides fields by their names, and addresses and tokens by their look. */
export function withoutSecrets(value: unknown): unknown {
  if (typeof value === 'string') return cleanText(value);
  if (Array.isArray(value)) return value.map(withoutSecrets);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, each]) => [
      name,
      SECRET_FIELD.test(name) ? HIDDEN : withoutSecrets(each),
    ]),
  );
}

export interface LoggedError {
  type: string;
  message: string;
  code?: string;
  stack?: string;
  cause?: LoggedError;
}

/** Postgres, JSON.parse and others quote their input. These classes of Postgres's errors quote only names. */
function withoutQuotedInput(message: string, code = ''): string {
  if (/^(23|28|3D|42)[\dA-Z]{3}$/.test(code)) return message;
  return message.replace(/[{"].*/s, (rest) => HIDDEN + (/[}"]([^}"\n]*)$/.exec(rest.slice(1))?.[1] ?? ''));
}

/** An allow-list, since drivers hang whole queries, rows and requests on their errors. */
export function errorForLog(thrown: unknown, depth = 0): LoggedError {
  const { name, message, code, stack, cause } = Object(thrown) as Partial<NodeJS.ErrnoException>;
  const text = typeof thrown === 'string' ? thrown : String(message ?? '');
  // The stack begins with the message, whose own lines could pass for frames.
  const frames = String(stack)
    .replace(text, '')
    .match(/^ +at .*/gm);
  return {
    type: String(name ?? typeof thrown),
    message: withoutQuotedInput(text, code),
    code: code && String(code),
    stack: frames?.join('\n'),
    cause: cause && depth < MOST_CAUSES ? errorForLog(cause, depth + 1) : undefined,
  };
}

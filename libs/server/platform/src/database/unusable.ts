const UNKNOWN_AUTHORITY =
  "Add sslrootcert=FILE to DATABASE_URL, with the certificate of the server's authority.";

const ADVICE: Record<string, string> = {
  SELF_SIGNED_CERT_IN_CHAIN: UNKNOWN_AUTHORITY,
  DEPTH_ZERO_SELF_SIGNED_CERT: UNKNOWN_AUTHORITY,
  UNABLE_TO_VERIFY_LEAF_SIGNATURE: UNKNOWN_AUTHORITY,
  UNABLE_TO_GET_ISSUER_CERT_LOCALLY: UNKNOWN_AUTHORITY,
  ERR_TLS_CERT_ALTNAME_INVALID:
    "Use the certificate's name for the host, or sslmode=verify-ca with sslrootcert.",
  ECONNREFUSED: 'Check that Postgres is running there.',
  ENOTFOUND: "Check the host's name in DATABASE_URL.",
  ERR_INVALID_URL: 'In a password, write # as %23, / as %2F and ? as %3F.',
  '28000': "Check the user in DATABASE_URL, and the server's pg_hba.conf.",
  '28P01': 'Check the user and the password in DATABASE_URL.',
  '3D000': 'Create it first, with createdb.',
  '42501': 'The user in DATABASE_URL should own the database.',
};

/** Without the user, the password or the options. */
export function placeOf(databaseUrl: string): string {
  const [, place = ''] = /^[^/]*\/\/(?:.*@)?([^?]*)/s.exec(databaseUrl) ?? [];
  // An @ among the options may be inside a password there.
  return /[?&]password=[^&]*@/.test(databaseUrl) ? 'DATABASE_URL' : place;
}

/** Why a database could not be opened, and what to try. */
export function unusableDatabase(where: string, cause: unknown): Error {
  const { message, code = '' } = cause as NodeJS.ErrnoException;
  const sentences = [`The database ${where} cannot be used (${message || code}).`, ADVICE[code] ?? []];
  return new Error(sentences.flat().join(' '), { cause });
}

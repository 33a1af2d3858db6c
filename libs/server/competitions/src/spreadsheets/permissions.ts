import { CLUB, memberOf, organiserOf, type Permission } from '@sandtable/server-identity';

export const clubTableReader: Permission = (attempt) =>
  (attempt.args['table'] === 'audit' ? organiserOf : memberOf)(CLUB)(attempt);

import { CLUB } from '../../../identity/src/clubs/club-resources';
import { memberOf, organiserOf, type Permission } from '../../../identity/src/permissions';

export const clubTableReader: Permission = (attempt) =>
  (attempt.args['table'] === 'audit' ? organiserOf : memberOf)(CLUB)(attempt);

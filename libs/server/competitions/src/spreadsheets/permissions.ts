import { CLUB } from '../../../identity/src/clubs/owned';
import { memberOf, organiserOf, type Permission } from '../../../identity/src/permissions';

export const clubTableReader: Permission = (attempt) =>
  (attempt.args['table'] === 'audit' ? organiserOf : memberOf)(CLUB)(attempt);

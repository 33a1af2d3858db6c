import { CLUB } from '../clubs/owned';
import { memberOf, organiserOf, type Permission } from '../permissions';

export const clubTableReader: Permission = (attempt) =>
  (attempt.args['table'] === 'audit' ? organiserOf : memberOf)(CLUB)(attempt);

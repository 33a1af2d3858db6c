import { CATALOGUE } from './catalogue';
import { RULESETS } from './rulesets';

test('the catalogue names each game as its rules do', () => {
  const named = ({ id, name }) => ({ id, name });
  expect(CATALOGUE.map(named)).toEqual(RULESETS.map(named));
});

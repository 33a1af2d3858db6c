import { scoringSchema } from './scoring';
import { PLAIN_SCORING } from './scoring-rules';

test('plain scoring is what an organiser gets by choosing nothing', () => {
  expect(PLAIN_SCORING).toEqual(scoringSchema.parse({}));
});

import {
  comingDeadlines,
  daysLater,
  obstacleToTimes,
  obstacleToWeekDeadline,
  usualDeadline,
  type Timetable,
} from '.';

const day = (date: number) => Date.UTC(2090, 0, date, 20);
const timetable = (changes: Partial<Timetable> = {}): Timetable => ({
  daysPerRound: 7,
  timeZone: 'UTC',
  hasWeeks: true,
  startsAt: new Date(day(1)),
  published: [],
  draft: undefined,
  weekDeadlines: {},
  now: day(1),
  ...changes,
});

test.each(['Europe/Berlin', 'America/New_York', 'Australia/Lord_Howe', 'UTC'])(
  'a year of weeks in %s keeps its hour',
  (zone) => {
    const weeks = [Date.UTC(2090, 0, 1, 22, 55)];
    while (weeks.length < 53) weeks.push(daysLater(weeks.at(-1)!, 7, zone));
    expect(
      new Set(weeks.map((time) => new Date(time).toLocaleTimeString('en-GB', { timeZone: zone }))).size,
    ).toBe(1);
    expect(weeks.at(-1)).toBe(Date.UTC(2090, 11, 31, 22, 55));
  },
);

test('a round that opens late still gets its days, and ends at the usual hour', () => {
  expect(usualDeadline(timetable({ now: day(4) + 3_600_000 }), day(1))).toBe(day(11));
});

test('weeks follow on from one that has its own date, unless that has been overtaken', () => {
  expect(comingDeadlines(timetable({ weekDeadlines: { 2: day(20) } }), 3)).toEqual([8, 20, 27].map(day));
  expect(comingDeadlines(timetable({ weekDeadlines: { 2: day(5) } }), 3)).toEqual([8, 15, 22].map(day));
});

test.each([
  [1, 'deadlinePassed'],
  [8, 'deadlineTooEarly'],
  [9, undefined],
  [25, 'deadlineTooLate'],
])('between weeks that end on days 8 and 25, day %i gives %s', (date, code) => {
  expect(obstacleToWeekDeadline(timetable({ weekDeadlines: { 3: day(25) } }), 2, day(date))?.code).toBe(code);
});

test('a round may keep a deadline that has passed, but not be given one', () => {
  const times = (date: number) => ({ startsAt: null, deadline: new Date(day(date)) });
  expect(obstacleToTimes(times(2), times(2), day(5))).toBeUndefined();
  expect(obstacleToTimes(times(3), times(2), day(5))?.code).toBe('deadlinePassed');
});

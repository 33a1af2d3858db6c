// A tally is { passed, failed, skipped }: two counts, and the names of what was skipped.

export function jestTally(report) {
  const tests = report.testResults.flatMap(({ assertionResults }) => assertionResults);
  return {
    passed: report.numPassedTests,
    failed: report.numFailedTests + report.numRuntimeErrorTestSuites,
    skipped: tests
      .filter(({ status }) => !['passed', 'failed'].includes(status))
      .map((test) => test.fullName),
  };
}

export function playwrightTally(report) {
  const specsOf = ({ specs = [], suites = [] }) => [...specs, ...suites.flatMap(specsOf)];
  const titlesOf = (wanted) =>
    specsOf(report).flatMap(({ title, tests }) =>
      tests.filter(({ status }) => status === wanted).map(() => title),
    );
  const { expected, flaky, unexpected } = report.stats;
  return {
    passed: expected + flaky,
    failed: unexpected,
    skipped: titlesOf('skipped'),
    retried: titlesOf('flaky'),
  };
}

export function tapTally(text) {
  const count = (name) => Number(text.match(new RegExp(`^# ${name} (\\d+)`, 'm'))?.[1] ?? 0);
  const skipped = [...text.matchAll(/^\s*ok \d+ - (.*) # (?:SKIP|TODO)\s*(.*)/gm)].map(
    ([, name, why]) => `${name} (${why})`,
  );
  return { passed: count('pass'), failed: count('fail') + count('cancelled'), skipped };
}

/** A runner that crashed, or that found no test, has failed whatever it counted. */
export function settled(tally, exitCode) {
  const { passed = 0, failed = 0, skipped = [], ...rest } = tally ?? {};
  const isBroken = exitCode !== 0 || passed + skipped.length === 0;
  return { passed, failed: Math.max(failed, isBroken ? 1 : 0), skipped, ...rest };
}

export function total(tallies, skipsFail) {
  const sum = (count) => tallies.reduce((all, tally) => all + count(tally), 0);
  const skipped = sum((tally) => tally.skipped.length);
  const failed = sum((tally) => tally.failed) + (skipsFail ? skipped : 0);
  return {
    failed,
    line: `${sum((tally) => tally.passed)} passed, ${failed} failed, ${skipsFail ? 0 : skipped} skipped`,
  };
}

import { JsonComparison } from './json-breaks.mjs';

/** By method and path. The name of a path's parameter does not travel, so it is left out. */
function operationsOf({ paths }) {
  return new Map(
    Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => [
        `${method} ${path.replace(/\{\w+\}/g, '{}')}`,
        { ...operation, route: `${method.toUpperCase()} ${path}` },
      ]),
    ),
  );
}

/** An operation's parameters, as if they were one object in a request. */
function parametersAsObject({ parameters = [] }) {
  const paths = parameters.filter((each) => each.in === 'path');
  const keyOf = (each) => `${each.in}.${each.in === 'path' ? paths.indexOf(each) + 1 : each.name}`;
  return {
    type: 'object',
    properties: Object.fromEntries(parameters.map((each) => [keyOf(each), each.schema])),
    required: parameters.filter(({ required }) => required).map(keyOf),
  };
}

function contentBreaks(comparison, was, now, where) {
  return Object.entries(was?.content ?? {}).flatMap(([type, { schema }]) =>
    now?.content?.[type]
      ? comparison.breaks(schema, now.content[type].schema, where)
      : [`${where} can no longer be ${type}.`],
  );
}

function operationBreaks(was, now, { requests, answers }) {
  const { route } = was;
  if (!now) return [`${route} was removed.`];
  const answerBreaks = Object.entries(was.responses).flatMap(([status, response]) => {
    if (now.responses[status])
      return contentBreaks(answers, response, now.responses[status], `${route} answer ${status}`);
    // A failure that can no longer happen harms nobody.
    return status.startsWith('2') ? [`${route} no longer answers ${status}.`] : [];
  });
  return [
    // Generated clients name their methods after it.
    ...(was.operationId === now.operationId ? [] : [`${route} is no longer called ${was.operationId}.`]),
    ...(now.requestBody?.required && !was.requestBody?.required ? [`${route} now needs a body.`] : []),
    ...requests.breaks(parametersAsObject(was), parametersAsObject(now), `${route} parameters`),
    ...contentBreaks(requests, was.requestBody, now.requestBody, `${route} body`),
    ...answerBreaks,
  ];
}

/** What would break a client of the released OpenAPI document, in sentences. */
export function restBreaks(released, current) {
  const comparisons = {
    requests: new JsonComparison(released, current, 'request'),
    answers: new JsonComparison(released, current, 'answer'),
  };
  const operations = operationsOf(current);
  const breaks = [...operationsOf(released)].flatMap(([key, was]) =>
    operationBreaks(was, operations.get(key), comparisons),
  );
  return [...new Set(breaks)];
}

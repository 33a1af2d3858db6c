/**
 * Works each answer out once for a subject that never changes. With a thousand figures, the same few
 * questions about one state are otherwise asked millions of times.
 */
export function memoized<Subject extends object, Answer>(
  work: (subject: Subject, id: string) => Answer,
): (subject: Subject, id: string) => Answer {
  const known = new WeakMap<Subject, Map<string, Answer>>();
  return (subject, id) => {
    let answers = known.get(subject);
    if (!answers) known.set(subject, (answers = new Map()));
    if (!answers.has(id)) answers.set(id, work(subject, id));
    return answers.get(id) as Answer;
  };
}

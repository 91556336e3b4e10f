/** Makes a question about an object be answered once. */
export function memoized<Subject extends object, Answer>(
  compute: (subject: Subject) => Answer,
): (subject: Subject) => Answer {
  const answers = new WeakMap<Subject, { answer: Answer }>();
  return (subject) => {
    const known = answers.get(subject) ?? { answer: compute(subject) };
    answers.set(subject, known);
    return known.answer;
  };
}

/** Like `memoized`, for a test that may lead back to its own subject. It then answers no. */
export function memoizedTest<Subject extends object>(
  test: (subject: Subject) => boolean,
): (subject: Subject) => boolean {
  const answers = new WeakMap<Subject, boolean>();
  return (subject) => {
    if (!answers.has(subject)) answers.set(subject, false).set(subject, test(subject));
    return answers.get(subject) === true;
  };
}

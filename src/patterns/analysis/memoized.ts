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

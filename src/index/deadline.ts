/** Undefined when the deadline comes first. */
export async function byDeadline<Value>(work: Promise<Value>, deadlineMs: number): Promise<Value | undefined> {
  const { promise, resolve } = Promise.withResolvers<undefined>();
  const timer = Number.isFinite(deadlineMs)
    ? setTimeout(resolve, Math.max(0, deadlineMs - performance.now()))
    : undefined;
  try {
    return await Promise.race([work, promise]);
  } finally {
    clearTimeout(timer);
  }
}

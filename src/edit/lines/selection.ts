/** The few items that score highest, best first. Of equal ones, the earlier wins. */
export function topBy(items: Iterable<number>, limit: number, score: (item: number) => number): number[] {
  const top: { item: number; score: number }[] = [];
  for (const item of items) {
    const own = score(item);
    if (top.length === limit && own <= (top[limit - 1]?.score ?? 0)) continue;
    const place = top.findIndex((other) => other.score < own);
    top.splice(place === -1 ? top.length : place, 0, { item, score: own });
    top.length = Math.min(top.length, limit);
  }
  return top.map(({ item }) => item);
}

/** The index of the first number in a sorted list that is not less than `value`. */
export function firstAtLeast(sorted: readonly number[], value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? 0) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

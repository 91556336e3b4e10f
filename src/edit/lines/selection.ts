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

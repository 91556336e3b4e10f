/** BM25's inverse document frequency, for a term that `holders` of `total` documents have. */
export function rarity(holders: number, total: number): number {
  return Math.log(1 + (total - holders + 0.5) / (holders + 0.5));
}

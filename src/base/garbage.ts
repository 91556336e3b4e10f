/**
 * Returns a function that is told of work done, and collects garbage after each `interval` of it. Where memory is
 * plentiful the engine seldom does a full collection, and heaps and native buffers grow to many times what is in use.
 */
export function garbageCollector(interval: number): (work: number) => void {
  let since = 0;
  return (work) => {
    since += work;
    if (since < interval) return;
    since = 0;
    Bun.gc(true);
  };
}

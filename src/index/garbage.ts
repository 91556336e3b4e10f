/**
 * Returns a function to call with the length of each text that is done with. It collects garbage every so many
 * characters: where memory is plentiful, the engine would let each thread's heap grow to many times what is in use.
 */
export function garbageCollector(everyCharacters: number): (characters: number) => void {
  let since = 0;
  return (characters) => {
    since += characters;
    if (since < everyCharacters) return;
    since = 0;
    Bun.gc(true);
  };
}

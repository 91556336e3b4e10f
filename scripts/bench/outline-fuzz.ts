/**
 * Looks for texts on which a skimmer or an outliner of our own takes time or memory out of proportion: a scrap of
 * source, and another repeated many times. Usage: outline-fuzz.ts [RUNS] [SEED] [PART OF A FIXTURE'S NAME]
 */
import * as fc from "fast-check";
import { OWN_READERS, readWithoutGrammar, scraps } from "../../test/support/odd-texts";

const [runs = "300", seed = "1", wanted = ""] = process.argv.slice(2);

/** A text that is slow at the small size is tried again at the large one, which has the cap. */
const SMALL = { characters: 20_000, maxMs: 15 };
const LARGE = { characters: 200_000, maxMs: 1_000 };
const MAX_MEGABYTES = 1_000;
const SHOWN_PER_TYPE = 2;

async function processorMs(name: string, text: string): Promise<number> {
  const before = process.threadCpuUsage();
  await readWithoutGrammar(name, text);
  const { user, system } = process.threadCpuUsage(before);
  return Math.round((user + system) / 1000);
}

let [tried, slow] = [0, 0];
for (const { name, fixture } of OWN_READERS.filter(({ name }) => name.includes(wanted))) {
  const cases = fc.tuple(scraps(fixture, 2), scraps(fixture, 3), scraps(fixture, 1));
  let shown = 0;
  for (const [start, repeated, end] of await fc.sample(cases, { seed: Number(seed), numRuns: Number(runs) })) {
    const msAt = ({ characters }: typeof SMALL) =>
      processorMs(name, start + repeated.repeat(characters / repeated.length) + end);
    tried++;
    if ((await msAt(SMALL)) <= SMALL.maxMs || (await msAt(SMALL)) <= SMALL.maxMs) continue;
    const ms = await msAt(LARGE);
    if (ms <= LARGE.maxMs) continue;
    slow++;
    console.log(`${name}: ${ms} ms for ${JSON.stringify([start, repeated, end])}`);
    if (++shown === SHOWN_PER_TYPE) break;
  }
}
const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
console.log(
  `Of ${tried} texts, ${slow} took over ${LARGE.maxMs} ms at ${LARGE.characters} characters; peak ${megabytes} MB`,
);
if (slow > 0 || megabytes > MAX_MEGABYTES) process.exitCode = 1;

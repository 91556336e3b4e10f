// Compares our postings store with SQLite's FTS5, given the same terms of Django: bun scripts/bench/libraries/postings.ts
import { Database } from "bun:sqlite";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Extraction, extract } from "../../../src/index/extract/extract";
import { COUNT_MASK } from "../../../src/index/posting";
import { BlockReader } from "../../../src/index/store/blocks";
import { createInMemory } from "../../../src/index/store/database";
import { SegmentBuilder } from "../../../src/index/store/segment-builder";
import { Store } from "../../../src/index/store/store";
import { wordsOf } from "../../../src/terms/term";
import { fetchPackage } from "../support/packages";
import { processorMs } from "./processor-time";

const SEARCHES = 100;
const TASK = "the admin form raises a validation error when a model field has a default value in the query set";

const root = join(fetchPackage("conda-forge", "django", "5.2"), "site-packages/django");
const files: Extraction[] = [];
for (const path of new Bun.Glob("**/*.py").scanSync(root)) {
  const extraction = await extract({ path, text: readFileSync(join(root, path), "utf8") });
  files.push({ ...extraction, outline: new Uint8Array(), vector: new Int8Array() });
}
const terms = [...new Set(wordsOf(TASK).map(({ term }) => term))];
const token = (term = 0) => (term >>> 0).toString(36);

/** Made beforehand, and without the fields that our postings also hold: both favour FTS5. */
const texts = files.flatMap(({ postingEnds, terms, occurrences }) =>
  Array.from(postingEnds, (end, document) => {
    let text = "";
    for (let at = postingEnds[document - 1] ?? 0; at < end; at++) {
      text += `${token(terms[at])} `.repeat((occurrences[at] ?? 0) & COUNT_MASK || 1);
    }
    return text;
  }),
);

/** Each writes an index, and returns a search that scores every document which holds one of the task's terms. */
const STORES = {
  ours() {
    const store = new Store(createInMemory());
    const builder = new SegmentBuilder();
    for (const [number, file] of files.entries()) builder.addExtraction(`${number}`, file);
    store.commit({ segment: builder.build() });
    const search = () => {
      for (const { lastTerms, firstBlock, documents } of store.segments.values()) {
        const scores = new Float32Array(documents.length);
        for (const term of terms) {
          const reader = new BlockReader(store.block(firstBlock + lastTerms.findIndex((last) => last >= term >>> 0)));
          if (!reader.seek(term)) continue;
          while (reader.nextPosting()) {
            const count = reader.occurrence & COUNT_MASK;
            const share = count / (count + (documents[reader.document] ?? 0));
            scores[reader.document] = (scores[reader.document] ?? 0) + share / reader.count;
          }
        }
        scores.sort();
      }
    };
    return { database: store.connection.database, search };
  },
  fts5() {
    const database = new Database(":memory:");
    database.run("CREATE VIRTUAL TABLE words USING fts5(text, content='', tokenize='ascii')");
    database.transaction(() => {
      for (const text of texts) database.query("INSERT INTO words VALUES (?)").run(text);
    })();
    const best = database.query("SELECT rowid FROM words WHERE words MATCH ? ORDER BY rank LIMIT 100");
    return { database, search: () => best.all(terms.map((term) => `"${token(term)}"`).join(" OR ")) };
  },
};

console.log(`${texts.length} documents, and a task of ${terms.length} terms`);
for (const [name, write] of Object.entries(STORES)) {
  const writeMs = processorMs(write);
  const { database, search } = write();
  const searchMs = processorMs(() => Array.from({ length: SEARCHES }, search)) / SEARCHES;
  console.log(`${name}: ${writeMs} ms to write, ${database.serialize().length >> 10} KB, ${searchMs} ms a search`);
}

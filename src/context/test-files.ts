import type { Snapshot, Text } from "../index/snapshot";
import { likelyLanguage } from "../languages/classify";
import { subjectOfPath } from "../search/path-terms";
import type { Term } from "../terms/term";
import { isTestPath } from "../workspace/path-roles";

interface TestFile {
  path: string;
  text: Text;
  subject: ReadonlySet<Term>;
}

const bySnapshot = new WeakMap<Snapshot, TestFile[]>();

/** The project's files of test code. */
export function testFiles(snapshot: Snapshot): TestFile[] {
  return bySnapshot.getOrInsertComputed(snapshot, () =>
    [...snapshot.files].flatMap(([path, text]) =>
      isTestPath(path) && likelyLanguage(path) ? { path, text, subject: subjectOfPath(path) } : [],
    ),
  );
}

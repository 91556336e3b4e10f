const TEST_FOLDER = /(?:^|\/)(?:tests?|specs?|__tests__|testdata|e2e|[\w.]+\.tests?)\//i;
const TEST_FILE =
  /(?:^|\/)(?:test_[^/]*|tests?\.\w+|conftest\.py|[^/]*(?:[._-](?:test|spec)s?|[a-z](?:Tests?|Spec))\.\w+)$/;

/** Whether a path is named as tests are in any common language. */
export function isTestPath(path: string): boolean {
  return TEST_FOLDER.test(path) || TEST_FILE.test(path);
}

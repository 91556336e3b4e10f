const TEST_FOLDER = /(?:^|\/)(?:tests?|specs?|__tests__|testdata|e2e|[\w.]+\.tests?)\//i;
const TEST_FILE =
  /(?:^|\/)(?:test_[^/]*|tests?\.\w+|conftest\.py|[^/]*(?:[._-](?:test|spec)s?|[a-z](?:Tests?|Spec))\.\w+)$/;

/** Whether a path is named as tests are in any common language. */
export function isTestPath(path: string): boolean {
  return TEST_FOLDER.test(path) || TEST_FILE.test(path);
}

export function isExamplePath(path: string): boolean {
  return /(?:^|\/)_?(?:examples?|demos?|samples?|bench(?:marks?|es)?|docs?_src)\//i.test(path);
}

/** Whether a path is where other people's code, or a build of the project's own, is kept. */
export function isVendoredPath(path: string): boolean {
  return /(?:^|\/)_?(?:vendor(?:ed)?|third[_-]?party|externals?|dist)\//i.test(path);
}

export function isChangelogPath(path: string): boolean {
  return /(?:^|\/)(?:change(?:log|s)?|history|news|release[-_ ]?notes)(?:(?:[-_][\w.]*)?\.(?:md|rst|txt|adoc))?$/i.test(
    path,
  );
}

const MAX_OUTPUT_BYTES = 256 * 2 ** 20;

/**
 * Runs a git command that only reads. Returns its output, or undefined when it fails or git is not installed.
 * A repository's config can name programs to run: the file monitor is switched off here, and callers must keep to
 * commands that run no filter or diff driver.
 */
export function git(folder: string, args: readonly string[]): Buffer | undefined {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !REDIRECTS.test(name)));
  try {
    const done = Bun.spawnSync(["git", "-c", "core.fsmonitor=false", "--no-optional-locks", ...args], {
      cwd: folder,
      env: { ...env, GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "" },
      stderr: "ignore",
      maxBuffer: MAX_OUTPUT_BYTES,
    });
    return done.success ? done.stdout : undefined;
  } catch {
    return undefined;
  }
}

/** Set inside git hooks, where they would point every call at the hook's own repository. */
const REDIRECTS = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX)$/;

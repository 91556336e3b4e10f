import { existsSync, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { readClaudeTranscripts } from "./claude";
import { readCodexTranscripts } from "./codex";
import type { TranscriptReader } from "./transcript";

/** Where one client keeps its transcripts. */
export interface TranscriptStore {
  client: string;
  folders: string[];
  read: TranscriptReader;
}

/** Claude Code cuts a longer folder name, and adds a hash. */
const CLAUDE_NAME_CHARACTERS = 200;

/** The folders that may hold transcripts of work in `roots`; with null, of any work. */
export function transcriptStores(roots: readonly string[] | null): TranscriptStore[] {
  const projects = join(process.env.CLAUDE_CONFIG_DIR || join(homedir(), ".claude"), "projects");
  const starts = roots?.map((root) => root.replace(/[^a-zA-Z0-9]/g, "-").slice(0, CLAUDE_NAME_CHARACTERS)) ?? [""];
  const names = (existsSync(projects) ? readdirSync(projects) : []).filter((name) =>
    starts.some((it) => name.startsWith(it)),
  );
  const codex = process.env.CODEX_HOME || join(homedir(), ".codex");
  return [
    { client: "Claude Code", folders: names.map((name) => join(projects, name)), read: readClaudeTranscripts },
    {
      client: "Codex",
      folders: [join(codex, "sessions"), join(codex, "archived_sessions")],
      read: readCodexTranscripts,
    },
  ];
}

/** Those written to since `sinceMs`, oldest first, so that a repeated turn counts for the run that made it. */
export function transcriptFiles({ folders }: TranscriptStore, sinceMs: number): string[] {
  const glob = new Bun.Glob("**/*.{jsonl,jsonl.zst}");
  return folders
    .filter((folder) => statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    .flatMap((cwd) => [...glob.scanSync({ cwd, absolute: true })].sort())
    .map((path) => ({ path, writtenMs: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? -1 }))
    .filter(({ writtenMs }) => writtenMs >= sinceMs)
    .sort((a, b) => a.writtenMs - b.writtenMs)
    .map(({ path }) => path);
}

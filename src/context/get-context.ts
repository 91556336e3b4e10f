// Answers a task, named reads and patterns in one reply. What was named comes first, then matches, then the task's code.
import type { Result } from "../base/refusal";
import { compilePattern } from "../grep/pattern";
import type { ProjectIndex } from "../index/project-index";
import type { Snapshot } from "../index/snapshot";
import type { Answer } from "../project/answer";
import type { Project } from "../project/project";
import type { Site } from "../semantics/site";
import type { SkipReason } from "../workspace/files/listing";
import { isChangelogPath } from "../workspace/path-roles";
import { addBlocks } from "./add-blocks";
import { addGrep } from "./add-grep";
import { addBodies, type ShownMatch } from "./add-matches";
import { addReads } from "./add-reads";
import { readClue } from "./clues";
import { listPaths } from "./list-paths";
import { findNamed, startsWithPath } from "./named";
import { OpenFiles } from "./open-files";
import { type PathFilter, pathFilter } from "./path-filter";
import { MAX_IGNORED_FILES, pathsInScope } from "./paths-in-scope";
import type { Context } from "./render";
import { ReplyBuilder } from "./reply-builder";

export interface ContextRequest {
  task?: string;
  read?: string[];
  grep?: string[];
  path?: string;
  budget: number;
}

/** A task needs about as much room as this many patterns. */
const TASK_PARTS = 3;

export async function getContext(project: Project, request: ContextRequest): Promise<Result<Answer<Context>>> {
  const filter = pathFilter(project, request.path);
  if (!filter.ok) return filter;
  const { task, read = [], grep: patterns = [] } = request;
  if (
    task === undefined &&
    patterns.length === 0 &&
    read.length > 0 &&
    read.every((it) => startsWithPath(project, it))
  ) {
    const reply = new ReplyBuilder(new OpenFiles(filter.root), request.budget);
    await addNamed(reply, project, undefined, filter, read, 0);
    return answerOf(reply, {});
  }
  const index = await project.index(filter.root);
  const { value, pending } = await index.read((snapshot) => fromIndex(project, index, snapshot, filter, request));
  return { ...value, data: { ...value.data, indexing: task === undefined && read.length === 0 ? undefined : pending } };
}

async function fromIndex(
  project: Project,
  index: ProjectIndex,
  snapshot: Snapshot,
  filter: PathFilter,
  request: ContextRequest,
) {
  const { task, read = [], grep: sources = [], budget } = request;
  const reply = new ReplyBuilder(new OpenFiles(filter.root, snapshot), budget);
  const inScope = (...reasons: SkipReason[]) => {
    const paths = pathsInScope(index, snapshot, filter, reasons);
    if (!paths) reply.note(`[The folder is ignored, and has over ${MAX_IGNORED_FILES} files. Name one inside it.]`);
    else if (paths.length === 0) reply.note("[No file matches the path.]");
    return paths ?? [];
  };
  if (task === undefined && read.length + sources.length === 0) {
    const all = inScope("too-large", "binary", "link").sort();
    const { paths, notes } = listPaths(all, budget);
    for (const note of notes) reply.note(note);
    return answerOf(reply, { paths, total_paths: all.length });
  }
  const ambiguous = await addNamed(
    reply,
    project,
    snapshot,
    filter,
    read,
    sources.length + (task === undefined ? 0 : TASK_PARTS),
  );
  const named = reply.packer.parts.flatMap(({ file: { path }, excerpts }) =>
    isChangelogPath(path) ? [] : excerpts.map((it) => readClue(path, it.start_line, it.end_line)),
  );
  const paths = sources.length > 0 ? inScope("too-large", "unreadable") : [];
  using compiled = new DisposableStack();
  const patterns = (await Promise.all([...new Set(sources)].map(compilePattern))).map((it) => compiled.use(it));
  const matches = paths.length > 0 ? await addGrep(reply, snapshot, paths, patterns, task !== undefined) : undefined;
  reply.credit("lines");
  const meanings =
    task === undefined ? [] : await Promise.all(ambiguous.map((sites) => declaringLines(reply.files, sites)));
  const clues = [
    ...named,
    ...meanings.flat().map(({ file, line }) => readClue(file.path, line, line)),
    ...(matches?.clues ?? []),
  ];
  const forTask =
    task === undefined
      ? {}
      : await (await import("./add-task")).addTask(reply, snapshot, task, filter.includes, clues, [
          ...meanings,
          ...(matches?.shown ?? []),
        ]);
  reply.credit("task");
  if (matches && task === undefined) addBodies(reply, matches.shown.flat(), read.length > 0);
  if (matches && task === undefined && read.length > 0) addBlocks(reply, matches.shown);
  return answerOf(reply, { grep: matches?.summarise(), ...forTask });
}

/** Returns the meanings of each name that is ambiguous, among which a task can choose. */
async function addNamed(
  reply: ReplyBuilder,
  project: Project,
  snapshot: Snapshot | undefined,
  filter: PathFilter,
  read: readonly string[],
  otherParts: number,
) {
  const items = [];
  for (const given of new Set(read))
    items.push([given, await findNamed(project, reply.files, snapshot, given.trim(), filter.includes)] as const);
  addReads(reply, items, otherParts);
  return items.map(([, { meanings = [] }]) => meanings);
}

async function declaringLines(files: OpenFiles, sites: readonly Site[]): Promise<ShownMatch[]> {
  const opened = await Promise.all(sites.map(({ path }) => files.open(path)));
  return sites.flatMap(({ symbol: { line } }, at) => (opened[at] ? { file: opened[at], line } : []));
}

function answerOf(reply: ReplyBuilder, rest: Partial<Context>): { ok: true } & Answer<Context> {
  const { files, credits } = reply.finish();
  const isFound = files.length > 0 || rest.grep?.some((it) => it.total_lines > 0) || rest.total_paths;
  return { ok: true, status: isFound ? "done" : "no-match", data: { files, ...rest, notes: reply.notes }, credits };
}

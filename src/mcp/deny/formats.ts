// Each client's way of writing deny rules, read as that client reads it.
import { homedir } from "node:os";
import { join, parse, sep } from "node:path";
import { parse as parseJsonc } from "jsonc-parser";
import * as z from "zod/mini";
import type { Intent } from "../../workspace/access";
import { compileRules } from "../../workspace/files/gitignore";
import { pathInside } from "../../workspace/place";
import type { SandboxEntry } from "../codex-sandbox";

export interface Denier {
  /** What may not be read may not be edited either. */
  intent: Intent;
  denies(absolutePath: string, isFolder: boolean): boolean;
}

/** `project` is where relative patterns start, and `owner` the folder that the settings belong to. */
export type RuleFormat = (text: string, folders: { project: string; owner: string }) => Denier[];

export const ignoreFile: RuleFormat = (text, { project }) => [gitignored("read", project, text.split(/\r?\n/))];

const permissionsSchema = z.object({ permissions: z.object({ deny: z.array(z.catch(z.string(), "")) }) });

/** Claude Code's and Cursor's `Read(pattern)`, `Edit(pattern)` and `Write(pattern)`. */
export const permissionList: RuleFormat = (text, { project, owner }) => {
  const rules = (permissionsSchema.safeParse(parseJsonc(text)).data?.permissions.deny ?? []).flatMap((rule) => {
    const [, tool, pattern] = /^(Read|Edit|Write)\((.+)\)$/.exec(rule.trim()) ?? [];
    if (pattern === undefined) return [];
    const intent: Intent = tool === "Read" ? "read" : "edit";
    // Claude Code takes `name/**` for `name`, which then matches at any depth.
    return anchor(pattern.replace(/(?<=[^/~.])\/\*\*$/, ""), project, owner).map(([folder, line]) => ({
      intent,
      folder,
      line,
    }));
  });
  return [...Map.groupBy(rules, ({ intent, folder }) => intent + folder).values()].flatMap((group) =>
    group[0]
      ? gitignored(
          group[0].intent,
          group[0].folder,
          group.map(({ line }) => line),
        )
      : [],
  );
};

function anchor(pattern: string, project: string, owner: string): [folder: string, line: string][] {
  if (pattern.startsWith("//")) return [fromTop(pattern.slice(1))];
  if (pattern.startsWith("~/")) return [[homedir(), pattern.slice(1)]];
  // One slash is the settings' own folder to Claude Code, and the top of the file system to Cursor.
  if (pattern.startsWith("/"))
    return [[owner, pattern], ...(pattern.startsWith(`${project}/`) ? [fromTop(pattern)] : [])];
  return [[project, pattern.replace(/^(!?)\.\//, "$1")]];
}

/** On Windows, Claude Code writes `C:\work` as `/c/work`. */
function fromTop(pattern: string): [folder: string, line: string] {
  const path = sep === "/" ? pattern : pattern.replace(/^\/(\w)\//, "$1:/").replaceAll(sep, "/");
  const top = parse(path).root;
  return [top, `/${path.slice(top.length)}`];
}

function gitignored(intent: Intent, folder: string, lines: readonly string[]): Denier {
  const matches = compileRules(lines.join("\n"), true);
  return {
    intent,
    denies(absolutePath, isFolder) {
      const path = pathInside(folder, absolutePath);
      if (!path) return false;
      for (let end = path.indexOf("/"); end !== -1; end = path.indexOf("/", end + 1)) {
        if (matches(path.slice(0, end), true)) return true;
      }
      return matches(path, isFolder) === true;
    },
  };
}

const actionsSchema = z.catch(z.record(z.string(), z.string()), {});
const opencodeSchema = z.object({ permission: z.object({ read: actionsSchema, edit: actionsSchema }) });

/** In opencode `*` crosses folders, and the last pattern that matches decides. */
export const opencodePermission: RuleFormat = (text, { project }) => {
  const permission = opencodeSchema.safeParse(parseJsonc(text)).data?.permission;
  return (["read", "edit"] as const).flatMap((intent) => {
    const rules = Object.entries(permission?.[intent] ?? {}).map(([pattern, action]) => {
      const source = pattern.replace(/\*+|\?|[^*?]+/g, (part) =>
        part === "?" ? "." : part.startsWith("*") ? ".*" : RegExp.escape(part),
      );
      return { pattern: new RegExp(`^${source}$`, "s"), action };
    });
    const denies = (absolutePath: string, isFolder: boolean) => {
      const path = isFolder ? undefined : pathInside(project, absolutePath);
      return path !== undefined && rules.findLast(({ pattern }) => pattern.test(path))?.action === "deny";
    };
    return rules.some(({ action }) => action === "deny") ? { intent, denies } : [];
  });
};

/** In Codex a pattern always holds, and of the paths the longest decides. */
export function sandboxDeniers(entries: readonly SandboxEntry[]): Denier[] {
  const denied = entries.filter(({ access }) => access === "deny");
  const paths = entries
    .flatMap(({ path: { path }, access }) => (path ? { path: join(path), access } : []))
    .sort((a, b) => b.path.length - a.path.length || Number(b.access === "deny") - Number(a.access === "deny"));
  const decider = (absolutePath: string) => paths.find(({ path }) => pathInside(path, absolutePath) !== undefined);
  const byPath: Denier = { intent: "read", denies: (absolutePath) => decider(absolutePath)?.access === "deny" };
  const byPattern = denied.flatMap(({ path: { pattern } }) => {
    const [top, line] = fromTop(pattern ?? "");
    return pattern ? gitignored("read", top, [line]) : [];
  });
  return denied.length > 0 ? [byPath, ...byPattern] : [];
}

import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { LanguageServer } from "./language-server";
import type { Judged } from "./server-setups";

/** A definition that the server lists, and what the server says of the places that hold its name. Each is `path:line:column`. */
export interface Truth {
  name: string;
  /** With the symbols around it. */
  qualified: string;
  place: string;
  /** For a field, the server's own list of references, which takes in the same field of a base or a subclass. */
  fieldReferences: string[];
  /** For each place that the server can resolve, the definitions that it leads to. */
  definitions: Record<string, string[]>;
}

interface Position {
  line: number;
  character: number;
}
type Location = { uri: string; range: { start: Position } };
type DocumentSymbol = { name: string; kind: number; selectionRange: { start: Position }; children?: DocumentSymbol[] };

const [MODULE, NAMESPACE, CLASS, ENUM, INTERFACE, OBJECT, STRUCT] = [2, 3, 5, 10, 11, 19, 23];
const HAVE_MEMBERS = [MODULE, NAMESPACE, CLASS, ENUM, INTERFACE, OBJECT, STRUCT];
const DATA = [7, 8, 13, 14];
const [PACKAGE, CONSTRUCTOR, TYPE_PARAMETER] = [4, 9, 26];

/** Samples definitions by the hash of their names, and asks the server where each place with that name leads. */
export async function trueReferences(root: string, setup: Judged, sampleSize: number): Promise<Truth[]> {
  await using server = new LanguageServer(root, setup);
  await server.start();
  const paths = [...new Bun.Glob(`**/*.${setup.extension}`).scanSync(root)].sort();
  const lines = new Map(paths.map((path) => [path, readFileSync(join(root, path), "utf8").split("\n")]));
  const documentOf = (path: string) => ({ uri: pathToFileURL(join(root, path)).href });
  const placeOf = ({ uri, range: { start } }: Location) =>
    uri.startsWith("file:") ? `${relative(root, fileURLToPath(uri))}:${start.line + 1}:${start.character}` : "library";
  const textAt = (place: string) => {
    const [path = "", line, column] = place.split(":");
    return lines.get(path)?.[Number(line) - 1]?.slice(Number(column)) ?? "";
  };
  const ask = async (method: string, place: string) => {
    const [path = "", line, character] = place.split(":");
    const position = { line: Number(line) - 1, character: Number(character) };
    const found = await server.request<Location | Location[]>(method, {
      textDocument: documentOf(path),
      position,
      context: { includeDeclaration: false },
    });
    return [found ?? []].flat().map(placeOf);
  };

  for (const [path, texts] of setup.opensAs ? lines : [])
    server.notify("textDocument/didOpen", {
      textDocument: { ...documentOf(path), languageId: setup.opensAs, version: 1, text: texts.join("\n") },
    });

  const all: (Pick<Truth, "name" | "qualified" | "place"> & { kind: number })[] = [];
  for (const path of paths) {
    const collect = (symbols: DocumentSymbol[], owner: string) => {
      for (const {
        name: label,
        kind,
        selectionRange: { start },
        children = [],
      } of symbols) {
        const name = /^\w+/.exec(lines.get(path)?.[start.line]?.slice(start.character) ?? "")?.[0] ?? "";
        const isDefinition =
          label.includes(name) &&
          ![MODULE, PACKAGE, CONSTRUCTOR, OBJECT, TYPE_PARAMETER].includes(kind) &&
          !/^(?:__|constructor$|default$|_?$)/.test(name);
        if (isDefinition)
          all.push({ kind, name, qualified: owner + name, place: `${path}:${start.line + 1}:${start.character}` });
        if (HAVE_MEMBERS.includes(kind)) collect(children, `${owner}${name}.`);
      }
    };
    collect(
      (await server.request<DocumentSymbol[]>("textDocument/documentSymbol", { textDocument: documentOf(path) })) ?? [],
      "",
    );
  }

  const known = new Map<string, string[]>();
  const truths: Truth[] = [];
  for (const symbol of all.sort((a, b) => Bun.hash.crc32(a.place) - Bun.hash.crc32(b.place)).slice(0, sampleSize)) {
    const word = new RegExp(`(?<![\\w$])${symbol.name}(?![\\w$])`, "g");
    const written = [...lines].flatMap(([path, texts]) =>
      texts.flatMap((text, at) => Array.from(text.matchAll(word), ({ index }) => `${path}:${at + 1}:${index}`)),
    );
    // The server's own list adds the uses under other names.
    const references = (await ask("textDocument/references", symbol.place)).filter(
      (place) => !/^(?:this|super|Self|self)\b/.test(textAt(place)),
    );
    const places = new Set([...written, ...references]);
    for (const place of places)
      if (!known.has(place) && lines.has(place.split(":")[0] ?? ""))
        known.set(place, await ask("textDocument/definition", place));
    truths.push({
      ...symbol,
      fieldReferences: DATA.includes(symbol.kind) ? references : [],
      definitions: Object.fromEntries(
        [...places].flatMap((place) => (known.get(place)?.length ? [[place, known.get(place) ?? []]] : [])),
      ),
    });
  }
  return truths;
}

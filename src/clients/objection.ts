import { type ParseError, parse } from "jsonc-parser";
import type { Encoding } from "../text/encoding";
import type { Client } from "./client";

/** Why a client will not load a config that we can read. `fault` continues a sentence after the file's name. */
export function objectionTo(
  { title, rejects }: Client,
  text: string,
  encoding: Encoding,
): { fault: string; remedy: string } | undefined {
  if (encoding.name.startsWith("utf16"))
    return { fault: "is in UTF-16, where clients expect UTF-8", remedy: "Save it as UTF-8." };
  if (rejects === "byte order mark" && encoding.name.startsWith("utf8-bom")) {
    return { fault: `starts with a byte order mark, which ${title} rejects`, remedy: "Save it as UTF-8 without BOM." };
  }
  const errors: ParseError[] = [];
  if (rejects === "comments") parse(text, errors, { disallowComments: true });
  if (errors.length === 0) return undefined;
  return { fault: `has comments or trailing commas, which ${title} rejects`, remedy: "Take them out." };
}

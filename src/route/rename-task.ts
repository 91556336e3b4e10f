/** What a task says of a rename. */
export interface RenameTask {
  name: string;
  /** Given when the rename is all that the task asks for. */
  call?: { symbol: string; newName: string };
}

const KIND =
  "function|method|class|variable|constant|field|property|attribute|parameter|type|interface|struct|enum|component|" +
  "hook|helper|symbol|column|table|key|option|setting|flag|route|module";
const name = (group: string) =>
  `[\`'"]?(?<${group}>[\\p{ID_Continue}$]+(?:(?:[.#-]|::)[\\p{ID_Continue}$]+)*)(?:\\(\\))?[\`'"]?`;
const place = (group: string) => `(?: in \`?(?<${group}>\\S+\\.\\w+)\`?)?`;

const OPENING = `\\brename (?:the )?(?:(?:${KIND}) (?!to ))?${name("old")}(?: (?:${KIND}))?`;
const ANY_RENAME = new RegExp(OPENING, "iu");
const WHOLE_RENAME = new RegExp(
  `^(?:please )?${OPENING}${place("before")} (?:to|as|->) ${name("new")}${place("after")}(?: everywhere)?\\.?$`,
  "iu",
);

export function readRename(task: string): RenameTask | undefined {
  const text = task.trim().replace(/\s+/g, " ");
  const { old, new: newName, before, after } = (WHOLE_RENAME.exec(text) ?? ANY_RENAME.exec(text))?.groups ?? {};
  if (old === undefined) return undefined;
  const file = before ?? after;
  const call = newName === undefined ? undefined : { symbol: file ? `${file}:${old}` : old, newName };
  return { name: old.split(/[.#:]/).at(-1) ?? old, call };
}

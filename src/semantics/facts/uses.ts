import { beside, type Capture, innermostOf } from "./captures";
import type { FactReader } from "./declarations";
import { type Entity, hasFlag, isReference, type Reference, type Use } from "./facts";

/** The names in a text that the grammar does not take apart, outside its strings and comments. */
const WORDS = String.raw`"(?:[^"\\]|\\.)*"|//.*|(?<word>\w+)`;

/** Every name that refers to something, in order. */
export function readUses({ captures, expressions, contexts, declared, scopes }: FactReader): Use[] {
  const importAt = innermostOf(captures.all("import"));
  const calls = captures.starts("call");
  const uses = new Map<number, Use>();
  const useOf = (word: string, offsetUtf16: number, reference: Reference): Use => {
    const role = importAt(offsetUtf16) ? "import" : reference.call || calls.has(offsetUtf16) ? "call" : "mention";
    return { word, offsetUtf16, role, reference };
  };
  const add = (token: Capture, reference: Reference) =>
    uses.set(token.startUtf16, useOf(captures.textOf(token), offsetOfWord(token), reference));
  const offsetOfWord = (token: Capture) => captures.text.indexOf(captures.textOf(token), token.startUtf16);

  // A call marks the name that it calls, so every call is built first.
  const keywords = captures.all("callee").flatMap((callee) => {
    const whole = beside(callee, "expression") ?? callee;
    const call = expressions.of(whole);
    return expressions
      .argumentsOf(whole)
      .flatMap(({ keyword }) => (keyword && call.kind === "call" ? { keyword, call } : []));
  });
  for (const token of ["use", "token", "loose", "member"].flatMap((name) => captures.all(name))) {
    const entity = declared.get(token.startUtf16);
    const reference = expressions.of(token);
    if (isReference(reference) && (!entity || hasFlag(entity, "assigned") || hasFlag(entity, "shorthand")))
      add(token, reference);
  }
  for (const { keyword, call } of keywords) add(keyword, { ...expressions.member(keyword, call), form: "keyword" });
  for (const text of captures.all("words")) {
    for (const { groups, index } of captures.textOf(text).matchAll(new RegExp(text.flags.words ?? WORDS, "g"))) {
      const [word, startUtf16] = [groups?.word, text.startUtf16 + index];
      if (word === undefined) continue;
      const reference = expressions.name(
        { startUtf16, endUtf16: startUtf16 },
        word,
        text.flags.words ? undefined : "loose",
      );
      uses.set(startUtf16, useOf(word, startUtf16, reference));
    }
  }
  for (const reference of expressions.quotedNames)
    uses.set(reference.offsetUtf16, useOf(reference.name, reference.offsetUtf16, reference));
  for (const start of scopes.facts.labels) uses.delete(start);

  const halves: Use[] = [];
  for (const key of captures.all("key")) {
    const entity = declared.get(key.startUtf16);
    if (entity?.kind === "import" || scopes.facts.labels.has(key.startUtf16)) continue;
    const use = useOf(captures.textOf(key), key.startUtf16, contexts.keyOf(key));
    const other = uses.get(key.startUtf16);
    if (!hasFlag(key, "shorthand")) uses.set(key.startUtf16, use);
    else {
      halves.push({ ...use, shorthand: "key" });
      if (other && !hasFlag(key, "reads")) other.shorthand = "value";
      else uses.delete(key.startUtf16);
    }
  }
  for (const entity of scopes.facts.entities)
    for (const use of namingUses(entity, captures.text, declared)) uses.set(use.offsetUtf16, use);
  return [...uses.values(), ...halves].sort((a, b) => a.offsetUtf16 - b.offsetUtf16);
}

/** The uses that a declaration makes: of what it imports, or of the type that it constructs. */
function namingUses(entity: Entity, text: string, declared: FactReader["declared"]): Use[] {
  const { name, offsetUtf16, scope, value } = entity;
  if (hasFlag(entity, "constructs") && scope.entity?.name === name) {
    return [
      {
        word: name,
        offsetUtf16,
        role: "declaration",
        reference: { kind: "name", name, scope, offsetUtf16, space: "type" },
      },
    ];
  }
  if (hasFlag(entity, "injected")) {
    return [
      {
        word: name,
        offsetUtf16,
        role: "mention",
        reference: { kind: "name", name, scope, offsetUtf16: scope.bodyUtf16 ?? 0 },
      },
    ];
  }
  if (entity.kind !== "import" || !value || !isReference(value)) return [];
  const isWritten = (word: string, at: number) => text.startsWith(word, at) && word !== "default";
  const role = hasFlag(entity, "embedded") ? "mention" : "import";
  const namesSource = value.kind !== "module" && isWritten(value.name, value.offsetUtf16);
  const isOwnName = (declared.get(value.offsetUtf16)?.kind ?? "import") !== "import";
  const source: Use[] =
    namesSource && !isOwnName ? [{ word: value.name, offsetUtf16: value.offsetUtf16, role, reference: value }] : [];
  if (!isWritten(name, offsetUtf16) || (namesSource && value.offsetUtf16 === offsetUtf16)) return source;
  return [...source, { word: name, offsetUtf16, role: namesSource ? "declaration" : role, reference: value }];
}

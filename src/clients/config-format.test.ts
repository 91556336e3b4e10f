import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { fuzzing } from "../../test/support/fuzz";
import { addHook, removeHook } from "./hook-setting";
import { JSON_CONFIG } from "./json-config";
import { removeBlock, setBlock } from "./marked-block";
import { TOML_CONFIG } from "./toml-config";

const KEYS = ["servers", "agent-booster"];
const ENTRY = { command: "booster", args: ["serve"] };
const FUZZ = fuzzing(300);

const patchOf = (format) => ({
  add: (text) => format.set(text, KEYS, ENTRY),
  remove: (text) => format.remove(text, KEYS),
});
const JSON_PATCH = patchOf(JSON_CONFIG);
const TOML_PATCH = patchOf(TOML_CONFIG);
const RULES_PATCH = { add: (text) => setBlock(text, "new"), remove: removeBlock };
const HOOK_PATCH = { add: (text) => addHook(text, "booster"), remove: (text) => removeHook(text, "booster") };

/** Adds, adds again and removes, and returns the text in between. */
function roundTrip({ add, remove }, original) {
  const added = add(original);
  expect(added).toMatchObject({ ok: true });
  expect(add(added.content)).toEqual(added);
  expect(remove(added.content)).toEqual({ ok: true, content: original });
  return added.content;
}

describe("JSON", () => {
  test("follows the file's indentation and line ends, and goes after a closing comment", () => {
    const before = '{\r\n\t"servers": {\r\n\t\t"a": {} // mine\r\n\t}\r\n}';
    const ours = '\t\t"agent-booster": {\r\n\t\t\t"command": "booster",\r\n\t\t\t"args": ["serve"]\r\n\t\t}';
    expect(roundTrip(JSON_PATCH, before)).toBe(`{\r\n\t"servers": {\r\n\t\t"a": {}, // mine\r\n${ours}\r\n\t}\r\n}`);
  });

  test.each([
    undefined,
    "",
    "\n",
    "{}",
    "{}\n",
    "// nothing yet\n",
    '{"servers": {}}',
    '{\n  "servers": {}\n}\n',
    '{"a": 1}',
    '{"servers":{"a":{}},"b":2}',
    '{\n  "servers": {\n    "a": {},\n  },\n}\n',
    '{\n  "servers": {\n    // "old": {},\n  }\n}\n',
    '{"servers": 1, "servers": {"a": {}}}',
    '{"__proto__": {"servers": 1}}',
  ])("gives %j back", (original) => {
    expect(JSON_CONFIG.get(roundTrip(JSON_PATCH, original), KEYS).value).toEqual(ENTRY);
  });

  test("keeps the user's own fields of our entry", () => {
    const before = '{"servers": {"agent-booster": {"command": "old", /* why */ "env": {"A": "1"}}}}';
    expect(JSON_PATCH.add(before).content).toBe(
      '{"servers": {"agent-booster": {"command": "booster", /* why */ "env": {"A": "1"}, "args": ["serve"]}}}',
    );
  });

  test("never pulls a neighbour into a comment", () => {
    const { content } = JSON_PATCH.remove('{"servers": { // note\n "agent-booster": {}, "b": 1}}');
    expect(Bun.JSONC.parse(content)).toEqual({ servers: { b: 1 } });
  });

  test.each([
    ['{\n"a": 1\n"b": 2}', "comma expected on line 3"],
    ["[]", "is not a JSON object"],
    ['{"servers": []}', '"servers" that is not an object'],
  ])("refuses %j", (text, fault) => {
    expect(JSON_PATCH.add(text).reason).toContain(fault);
  });

  const gap = fc.constantFrom("", " ", "\n", "\n  ", "\r\n\t", " /* , } */ ", ' // "x": {,\n');
  const objectOf = (members) =>
    fc
      .tuple(fc.array(fc.tuple(gap, members, gap), { minLength: 1, maxLength: 3 }), fc.boolean(), gap)
      .map(([items, comma, end]) => `{${items.map((item) => item.join("")).join(",")}${comma ? "," : ""}${end}}`);
  const member = fc
    .tuple(fc.string(), fc.json({ maxDepth: 1 }))
    .map(([key, json]) => `${JSON.stringify(`k${key}`)}:${json}`);
  const config = objectOf(
    fc.oneof(
      member,
      objectOf(member).map((servers) => `"servers": ${servers}`),
    ),
  );

  test("any config gains the entry, loses nothing, and comes back byte for byte", () => {
    const property = fc.property(config, (original) => {
      const before = Bun.JSONC.parse(original);
      const servers = { ...before.servers, "agent-booster": ENTRY };
      expect(Bun.JSONC.parse(roundTrip(JSON_PATCH, original))).toEqual({ ...before, servers });
    });
    fc.assert(property, FUZZ);
  });

  test("a damaged config is refused, or gains the entry", () => {
    const property = fc.property(config, fc.nat(), fc.nat(3), (text, at, length) => {
      const added = JSON_PATCH.add(text.slice(0, at % text.length) + text.slice((at % text.length) + length));
      if (added.ok) expect(JSON_CONFIG.get(added.content, KEYS).value).toEqual(ENTRY);
      else expect(added.code).toBe("bad-config");
    });
    fc.assert(property, FUZZ);
  });
});

describe("TOML", () => {
  test("updates its table in place, and removes it with its sub-tables", () => {
    const table = '[servers."agent-booster"] # ours\ncommand = "old" # moved\n\n[servers.agent-booster.env]\nA = "1"\n';
    const { content } = TOML_PATCH.add(`a = 1\n\n${table}\n# theirs\n[b]\n`);
    expect(content).toContain('command = "booster" # moved\nargs = ["serve"]\n\n[servers.agent-booster.env]');
    expect(TOML_PATCH.remove(content).content).toBe("a = 1\n\n# theirs\n[b]\n");
  });

  test("a path stays text", () => {
    const command = 'C:\\Users\\Zoë "Z"\\\x7f\n[x]\\booster.exe';
    const { content } = TOML_CONFIG.set(undefined, KEYS, { command });
    expect(Bun.TOML.parse(content)).toEqual({ servers: { "agent-booster": { command } } });
  });

  test.each([
    ["a = 1\nb = ?\n", "line 2"],
    ["servers = { a = {} }\n", "table headers"],
    ["[[servers]]\n", "table headers"],
  ])("refuses %j", (text, fault) => {
    expect(TOML_PATCH.add(text).reason).toContain(fault);
  });

  test("any config comes back byte for byte", () => {
    const parts = ["# note", "", " ", "a = 1 # one", 's = """\n[servers.agent-booster]\n"""', "[servers.b]", "  [c]"];
    const property = fc.property(fc.shuffledSubarray(parts), fc.constantFrom("\n", "\r\n"), (lines, lineEnd) => {
      const added = roundTrip(TOML_PATCH, lines.join("\n").replaceAll("\n", lineEnd));
      expect(Bun.TOML.parse(added).servers["agent-booster"]).toEqual(ENTRY);
    });
    fc.assert(property, FUZZ);
  });
});

describe("rules", () => {
  test("any text comes back byte for byte", () => {
    const text = fc.string({ unit: fc.constantFrom("# A", "é", " ", "\n", "\r\n") });
    fc.assert(
      fc.property(fc.option(text, { nil: undefined }), (original) => void roundTrip(RULES_PATCH, original)),
      FUZZ,
    );
  });

  test("so does one whose lines end in a bare CR", () => {
    expect(roundTrip(RULES_PATCH, "a\rb\r")).toContain("new");
  });

  test("an older block is replaced where it stands", () => {
    const { content } = RULES_PATCH.add("a\n\n<!-- booster:start -->\nold\n<!-- booster:end -->\n\nb\n");
    expect(content).toBe("a\n\n<!-- booster:start -->\nnew\n<!-- booster:end -->\n\nb\n");
    expect(removeBlock(content).content).toBe("a\n\nb\n");
  });

  test("half a block is refused, since the lines after it may be the user's", () => {
    expect(removeBlock("<!-- booster:start -->\nmine\n").reason).toContain("without its partner");
  });
});

describe("hook", () => {
  test.each([
    undefined,
    '{"hooks": {"PreToolUse": []}}',
    '{\n  "hooks": {\n    "Stop": []\n  }\n}\n',
    JSON.stringify({ hooks: { PreToolUse: [{ matcher: "Read", hooks: [{ command: "lint" }] }] } }, null, 4),
  ])("gives %j back", (original) => {
    expect(JSON.parse(roundTrip(HOOK_PATCH, original)).hooks.PreToolUse.at(-1)).toEqual({
      matcher: "Read",
      hooks: [{ type: "command", command: "booster hook; exit 0", statusMessage: "booster" }],
    });
  });

  test("a path that would need quoting is run without a shell, and is still known as ours", () => {
    const { content } = addHook(undefined, "/Zoë's $tools/booster");
    expect(JSON.parse(content).hooks.PreToolUse[0].hooks[0]).toMatchObject({
      command: "/Zoë's $tools/booster",
      args: ["hook"],
    });
    expect(HOOK_PATCH.remove(content).content).toBeUndefined();
  });

  test("a hook of the user's in the same group stays", () => {
    const settings = (...commands) => ({
      hooks: { PreToolUse: [{ hooks: commands.map((command) => ({ command })) }] },
    });
    expect(HOOK_PATCH.remove(JSON.stringify(settings("booster hook", "lint"))).content).toBe(
      JSON.stringify(settings("lint")),
    );
  });
});

describe("settings", () => {
  const patchOf = (format, setting) => ({
    add: (text) => format.addSetting(text, setting),
    remove: (text) => format.removeSetting(text, setting),
  });

  test.each([undefined, "{}", '{"a": {"b": []}}', '{"a": {"b": ["x"]}}', '{\n  "a": {\n    "c": 1\n  }\n}\n'])(
    "%j gains a list's item, and comes back",
    (original) => {
      const patch = patchOf(JSON_CONFIG, { keys: ["a", "b"], value: ["ours"] });
      expect(JSON.parse(roundTrip(patch, original)).a.b.at(-1)).toBe("ours");
    },
  );

  test.each([
    "",
    "# mine\r\nx = 1\r\n[t]\r\n",
    "#:schema s.json\n[a] # mine\nc = 1",
    "[a.c]\nb = 1\n",
    "a.b = false\n",
  ])("%j gains a TOML value, and comes back", (original) => {
    const patch = patchOf(TOML_CONFIG, { keys: ["a", "b"], value: false });
    expect(Bun.TOML.parse(roundTrip(patch, original)).a.b).toBe(false);
  });
});

import type { Scoping } from "../scoping";

export const GO_SCOPING: Scoping = {
  reach: "folder",
  selfWords: [],
  modules: async () => (await import("./modules")).goModules,
  isStatic: true,
  hasForeignResults: true,
  structural: "always",
  library: {
    collection: "Seq Pointer",
    unknown: "any",
    plain:
      "string error bool byte rune int int64 uint uint64 float64 len fmt errors strings bytes bufio io os time reflect",
    same: "append make new Clone Collect Sorted",
    element: "Load",
  },
  naming: {
    keywords: `break case chan const continue default defer else fallthrough for func go goto if import interface map
      package range return select struct switch type var`,
    calledUnseen:
      /^(?:main|init|(?:Go)?String|Error|Unwrap|Is|As|Format|Len|Less|Swap|Close|Flush|Seek|Scan|Value|ServeHTTP|RoundTrip|(?:Unread|Read|Write)(?:At|Byte|Rune|String|From|To|Header)?|(?:Unm|M)arshal(?:JSON|Text|Binary|YAML))$/,
    inStrings: { member: /\{\{[^}]*\.§/ },
    // An exported field with no tag, among fields that have one.
    serialized: (name) =>
      new RegExp(String.raw`^(?=[^]*\x60(?:json|yaml|xml|toml):)[^]*\n\s*(?=[A-Z])${name}\s[^\x60\n]*\n`),
    reflected: /`\w+:"/,
    // An assertion that the type fits a library's interface, a comment that says so, or a value that is handed to a library.
    tiedToLibrary: ({ name, owner, isFunction }) =>
      isFunction && /^\p{Lu}/u.test(name)
        ? new RegExp(
            String.raw`\b_ \w+\.[A-Z]\w* += .*\b${owner}\b|// ${name} (?:implements|satisfies) .*\b[a-z]+\.[A-Z]|\b[a-z]\w*\.[A-Z]\w*\((?:[^()\n]*, )?&?${owner}\{`,
          )
        : undefined,
    exported: /^\p{Lu}/u,
  },
};

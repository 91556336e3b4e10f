import type { Scoping } from "../scoping";

export const ECMASCRIPT_SCOPING: Scoping = {
  family: "ecmascript",
  reach: "imports",
  selfWords: ["this"],
  modules: async () => (await import("./modules")).ecmascriptModules,
  structural: "also",
  protocol: { construct: "constructor", call: "()", index: "[]" },
  declaresOutside(name) {
    if (name === "default" || name === "=") return /\bexport default\b|\bmodule\.exports\s*=/g;
    const word = RegExp.escape(name);
    return new RegExp(String.raw`\bthis\.${word}\s*=(?!=)|\b(?:public|protected|private|readonly) ${word}\b`, "g");
  },
  // A component's tag in a template.
  spellings: (name) => (/^[A-Z][a-z\d]+[A-Z]/.test(name) ? [name.replace(/\B[A-Z]/g, "-$&").toLowerCase()] : []),
  library: {
    collection: `Array ReadonlyArray ArrayLike Set ReadonlySet WeakSet WeakRef Iterable Iterator IterableIterator Generator
      AsyncIterable AsyncIterator AsyncIterableIterator AsyncGenerator Promise PromiseLike`,
    map: "Map ReadonlyMap WeakMap Record",
    wrapper: "Readonly Partial Required NonNullable Pick Omit Exclude Extract InstanceType NoInfer ThisType",
    promise: "Promise PromiseLike",
    callable: "FC FunctionComponent ComponentType",
    unknown: "any unknown object ReturnType Parameters Awaited globalThis window global self",
    plain: `string number boolean bigint symbol void String Number Boolean BigInt Symbol Date RegExp Math console process
      Buffer URL URLSearchParams Uint8Array performance`,
    same: `filter slice splice concat sort reverse toSorted toReversed catch finally freeze seal assign
      structuredClone resolve memo forwardRef`,
    element: "at get pop shift find findLast deref",
    collect: "from Set values",
    keys: "keys",
    entries: "entries",
    wrap: "of",
    mapped: "map",
    flatMapped: "flatMap",
    ofFunction: "apply bind call",
    visit: "forEach map flatMap filter find findLast findIndex findLastIndex some every sort toSorted then",
  },
  naming: {
    keywords: `await break case catch class const continue debugger default delete do else enum export extends false
      finally for function if implements import in instanceof interface let new null package private protected public
      return static super switch this throw true try typeof var void while with yield`,
    marks: "$",
    calledUnseen: /^(?:constructor|toString|toJSON|valueOf|then)$/,
    inStrings: { member: /^§$/ },
    tiedToLibrary: ({ name }) =>
      /^(?:next|return|throw)$/.test(name) ? /\[Symbol\.(?:asyncI|i)terator\]\(/ : undefined,
    inertBases: /^(?:Object|\w*Error)$/,
  },
};

import { foldersAround, pathIn } from "../modules";
import type { Scoping } from "../scoping";

export const PYTHON_SCOPING: Scoping = {
  reach: "imports",
  // A private name as it is mangled.
  unseenUses: (name) => new RegExp(String.raw`(?=__)${name}\b(?<=\._[A-Z]\w*${name})`, "g"),
  selfWords: ["self", "cls", "Self"],
  modules: async () => (await import("./modules")).pythonModules,
  classBodyIsScope: true,
  structural: "also",
  protocol: {
    construct: "__init__",
    call: "__call__",
    index: "__getitem__",
    iterate: "__iter__",
    await: "__await__",
    missing: "__getattr__",
  },
  declaresOutside: (name) =>
    new RegExp(
      String.raw`\b(?:self|cls)\.${RegExp.escape(name)}\b(?=[ \t]*:[ \t]*\S|(?:[ \t]*,[\w., \t]*)?[ \t]*=(?!=))`,
      "g",
    ),
  fixtureFiles: (path) => foldersAround(path).map((folder) => pathIn(folder, "conftest.py")),
  library: {
    collection: `list List set Set frozenset FrozenSet deque Deque Sequence MutableSequence Collection AbstractSet Iterable
      Iterator Generator AsyncIterable AsyncIterator AsyncGenerator Awaitable Future Task Queue ContextManager
      AsyncContextManager ContextVar`,
    map: "dict Dict defaultdict DefaultDict OrderedDict Mapping MutableMapping WeakValueDictionary",
    wrapper: "Optional Annotated ClassVar Final Required NotRequired ReadOnly type Type InitVar Mapped",
    union: "Union",
    promise: "Awaitable Coroutine Future Task",
    callable: "Callable",
    self: "Self",
    unknown: "Any object",
    plain: `str bytes bytearray int float bool complex len repr range open isinstance Literal os sys re io math time
      datetime logging pathlib Path hashlib base64 string subprocess shutil tempfile warnings codecs socket ssl struct
      zlib uuid urllib`,
    same: "copy deepcopy cast type replace",
    element: "get pop popleft setdefault get_nowait result __enter__ __aenter__ next min max",
    collect: "list set frozenset tuple sorted reversed iter deque values",
    keys: "keys",
    entries: "items enumerate",
  },
  naming: {
    builtNames: /\bglobals\(\)(?:\[|\.get\()f?["'](\w+)(?:\{|%s|["'] *\+)/g,
    keywords: `False None True and as assert async await break class continue def del elif else except finally for from
      global if import in is lambda nonlocal not or pass raise return try while with yield`,
    calledUnseen:
      /^(?:__\w+__|pytest_\w+|(?:setup|teardown)_(?:module|function|class|method)|(?:setUp|tearDown)Module)$/,
    duckTyped: /^(?:read(?:into|line)?|write|flush|seek|tell|fileno|isatty|keys)$/,
    inStrings: { member: /^(?:[\w.]+[.:])?§$|\{\w*\.§[.:!}]/, free: /^(?:[\w.]+[.:])?§(?:\.\w+)?$|^§\(|^<§[ >]/ },
    inertBases: /^(?:object|ABC|Generic|Protocol|NamedTuple|TypedDict|\w*(?:Enum|Flag|Exception|Error|Warning))$/,
  },
};

import {
  C_NAMES,
  CLASSES,
  ECMASCRIPT_NAMES,
  FREE_FUNCTIONS,
  GO_NAMES,
  JAVA_NAMES,
  JVM_NAMES,
  PYTHON_NAMES,
  RUST_NAMES,
  type Scoping,
} from "./scoping";
import { CSHARP, ECMASCRIPT, GO, JAVA, KOTLIN, PYTHON, RUST, type Skimming, SWIFT } from "./skimming";
import { C_FAMILY } from "./skimming-c";

/** How a language writes comments. */
export interface Comments {
  line: readonly string[];
  block?: readonly [open: string, close: string];
}

export interface Language {
  id: string;
  /** The grammar's file under node_modules. */
  grammar: string;
  /** In lower case, without the dot. */
  extensions: readonly string[];
  /** Whole file names, in lower case. */
  fileNames?: readonly string[];
  /** What else people call it, and the programs that a shebang names. */
  aliases?: readonly string[];
  /** Claims a file whose extension a later language has too. */
  recognisedBy?: RegExp;
  /** The files under wasm/queries/symbols and wasm/queries/uses that make up its queries. By default, its id. */
  queries?: readonly string[];
  scoping: Scoping;
  comments: Comments;
  /** A line that belongs to the definition below it, though skimming takes it out. */
  attribute?: RegExp;
  /** What ends a signature, where that is not a brace. */
  bodyOpener?: string;
  skimming?: Skimming;
}

const SLASHES: Comments = { line: ["//"], block: ["/*", "*/"] };
const C_ATTRIBUTE = /^\s*(?:__attribute__|__declspec)\s*\([^;]*\)\s*$/;
const HASH: Comments = { line: ["#"] };

export const LANGUAGES: readonly Language[] = [
  {
    id: "python",
    grammar: "tree-sitter-python/tree-sitter-python.wasm",
    extensions: ["py", "pyi", "pyw", "bzl"],
    fileNames: ["sconstruct", "sconscript", "wscript"],
    aliases: ["pypy", "uv"],
    scoping: PYTHON_NAMES,
    comments: HASH,
    skimming: PYTHON,
    bodyOpener: ":",
  },
  {
    id: "typescript",
    grammar: "tree-sitter-typescript/tree-sitter-typescript.wasm",
    extensions: ["ts", "mts", "cts"],
    aliases: ["deno", "bun", "ts-node"],
    queries: ["typescript", "ecmascript"],
    scoping: ECMASCRIPT_NAMES,
    comments: SLASHES,
    skimming: ECMASCRIPT,
  },
  {
    id: "tsx",
    grammar: "tree-sitter-typescript/tree-sitter-tsx.wasm",
    extensions: ["tsx"],
    aliases: ["typescriptreact"],
    queries: ["typescript", "ecmascript"],
    scoping: ECMASCRIPT_NAMES,
    comments: SLASHES,
    skimming: ECMASCRIPT,
  },
  {
    id: "javascript",
    grammar: "tree-sitter-javascript/tree-sitter-javascript.wasm",
    extensions: ["js", "mjs", "cjs", "jsx"],
    fileNames: ["jakefile"],
    aliases: ["node", "nodejs", "javascriptreact"],
    queries: ["javascript", "ecmascript"],
    scoping: ECMASCRIPT_NAMES,
    comments: SLASHES,
    skimming: ECMASCRIPT,
  },
  {
    id: "go",
    grammar: "tree-sitter-go/tree-sitter-go.wasm",
    extensions: ["go"],
    aliases: ["golang"],
    scoping: GO_NAMES,
    comments: SLASHES,
    skimming: GO,
  },
  {
    id: "rust",
    grammar: "@vscode/tree-sitter-wasm/wasm/tree-sitter-rust.wasm",
    extensions: ["rs"],
    scoping: RUST_NAMES,
    comments: SLASHES,
    skimming: RUST,
  },
  {
    id: "java",
    grammar: "tree-sitter-java/tree-sitter-java.wasm",
    extensions: ["java"],
    scoping: JAVA_NAMES,
    comments: SLASHES,
    skimming: JAVA,
  },
  {
    id: "cpp",
    grammar: "tree-sitter-cpp/tree-sitter-cpp.wasm",
    extensions: ["cpp", "cc", "cxx", "c++", "hpp", "hh", "hxx", "h++", "h", "inl", "ipp", "tpp", "cppm", "cu", "ino"],
    aliases: ["cplusplus"],
    recognisedBy:
      /^[ \t]*(?:namespace\s+[\w:]*\s*\{|template\s*<|class\s+\w[\w ]*(?:[:{;]|\r?$)|(?:public|private):|using\s+[\w: ]+[=;]|#\s*include\s*<\w+>)/m,
    queries: ["cpp", "c"],
    scoping: C_NAMES,
    comments: SLASHES,
    attribute: C_ATTRIBUTE,
    skimming: C_FAMILY,
  },
  {
    id: "c",
    grammar: "tree-sitter-c/tree-sitter-c.wasm",
    extensions: ["c", "h"],
    scoping: C_NAMES,
    comments: SLASHES,
    attribute: C_ATTRIBUTE,
    skimming: C_FAMILY,
  },
  {
    id: "csharp",
    grammar: "tree-sitter-c-sharp/tree-sitter-c_sharp.wasm",
    extensions: ["cs", "csx"],
    aliases: ["c#", "c_sharp", "c-sharp"],
    scoping: CLASSES,
    comments: SLASHES,
    skimming: CSHARP,
  },
  {
    id: "ruby",
    grammar: "tree-sitter-ruby/tree-sitter-ruby.wasm",
    extensions: ["rb", "rake", "gemspec", "ru"],
    fileNames: ["rakefile", "gemfile", "guardfile", "podfile", "vagrantfile", "brewfile", "fastfile", "capfile"],
    aliases: ["jruby"],
    scoping: CLASSES,
    comments: HASH,
  },
  {
    id: "php",
    grammar: "tree-sitter-php/tree-sitter-php.wasm",
    extensions: ["php", "phtml"],
    scoping: FREE_FUNCTIONS,
    comments: { ...SLASHES, line: ["//", "#"] },
  },
  {
    id: "kotlin",
    grammar: "@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm",
    extensions: ["kt", "kts"],
    scoping: JVM_NAMES,
    comments: SLASHES,
    skimming: KOTLIN,
  },
  {
    id: "swift",
    grammar: "tree-sitter-wasms/out/tree-sitter-swift.wasm",
    extensions: ["swift"],
    scoping: CLASSES,
    comments: SLASHES,
    skimming: SWIFT,
  },
  {
    id: "scala",
    grammar: "tree-sitter-scala/tree-sitter-scala.wasm",
    extensions: ["scala", "sc", "sbt"],
    scoping: JVM_NAMES,
    comments: SLASHES,
  },
  {
    id: "bash",
    grammar: "tree-sitter-bash/tree-sitter-bash.wasm",
    extensions: ["sh", "bash", "bats", "ksh", "zsh"],
    fileNames: [".bashrc", ".bash_profile", ".bash_aliases", ".profile", ".zshrc", "pkgbuild", "apkbuild"],
    aliases: ["shell", "shellscript", "dash", "ash"],
    scoping: FREE_FUNCTIONS,
    comments: HASH,
  },
  {
    id: "lua",
    grammar: "@tree-sitter-grammars/tree-sitter-lua/tree-sitter-lua.wasm",
    extensions: ["lua"],
    aliases: ["luajit"],
    scoping: FREE_FUNCTIONS,
    comments: { line: ["--"], block: ["--[[", "]]"] },
  },
  {
    id: "dart",
    grammar: "tree-sitter-wasms/out/tree-sitter-dart.wasm",
    extensions: ["dart"],
    scoping: CLASSES,
    comments: SLASHES,
  },
  {
    id: "elixir",
    grammar: "tree-sitter-wasms/out/tree-sitter-elixir.wasm",
    extensions: ["ex", "exs"],
    scoping: FREE_FUNCTIONS,
    comments: HASH,
  },
  {
    id: "zig",
    grammar: "tree-sitter-wasms/out/tree-sitter-zig.wasm",
    extensions: ["zig"],
    scoping: CLASSES,
    comments: { line: ["//"] },
  },
  {
    id: "ocaml",
    grammar: "tree-sitter-wasms/out/tree-sitter-ocaml.wasm",
    extensions: ["ml"],
    scoping: FREE_FUNCTIONS,
    comments: { line: [], block: ["(*", "*)"] },
    bodyOpener: "=",
  },
];

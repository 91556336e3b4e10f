export interface Language {
  id: string;
  /** The grammar's file under node_modules. */
  grammar: string;
  /** In lower case, without the dot. */
  extensions: readonly string[];
}

export const LANGUAGES: readonly Language[] = [
  { id: "python", grammar: "tree-sitter-python/tree-sitter-python.wasm", extensions: ["py", "pyi"] },
  { id: "typescript", grammar: "tree-sitter-typescript/tree-sitter-typescript.wasm", extensions: ["ts", "mts", "cts"] },
  { id: "tsx", grammar: "tree-sitter-typescript/tree-sitter-tsx.wasm", extensions: ["tsx"] },
  {
    id: "javascript",
    grammar: "tree-sitter-javascript/tree-sitter-javascript.wasm",
    extensions: ["js", "mjs", "cjs", "jsx"],
  },
  { id: "go", grammar: "tree-sitter-go/tree-sitter-go.wasm", extensions: ["go"] },
  { id: "rust", grammar: "@vscode/tree-sitter-wasm/wasm/tree-sitter-rust.wasm", extensions: ["rs"] },
  { id: "java", grammar: "tree-sitter-java/tree-sitter-java.wasm", extensions: ["java"] },
  { id: "c", grammar: "tree-sitter-c/tree-sitter-c.wasm", extensions: ["c"] },
  { id: "cpp", grammar: "tree-sitter-cpp/tree-sitter-cpp.wasm", extensions: ["cpp", "cc", "cxx", "hpp", "hh", "h"] },
  { id: "csharp", grammar: "tree-sitter-c-sharp/tree-sitter-c_sharp.wasm", extensions: ["cs"] },
  { id: "ruby", grammar: "tree-sitter-ruby/tree-sitter-ruby.wasm", extensions: ["rb"] },
  { id: "php", grammar: "tree-sitter-php/tree-sitter-php.wasm", extensions: ["php"] },
  {
    id: "kotlin",
    grammar: "@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm",
    extensions: ["kt", "kts"],
  },
  { id: "swift", grammar: "tree-sitter-wasms/out/tree-sitter-swift.wasm", extensions: ["swift"] },
  { id: "scala", grammar: "tree-sitter-scala/tree-sitter-scala.wasm", extensions: ["scala", "sc"] },
  { id: "bash", grammar: "tree-sitter-bash/tree-sitter-bash.wasm", extensions: ["sh", "bash"] },
  { id: "lua", grammar: "@tree-sitter-grammars/tree-sitter-lua/tree-sitter-lua.wasm", extensions: ["lua"] },
  { id: "dart", grammar: "tree-sitter-wasms/out/tree-sitter-dart.wasm", extensions: ["dart"] },
  { id: "elixir", grammar: "tree-sitter-wasms/out/tree-sitter-elixir.wasm", extensions: ["ex", "exs"] },
  { id: "zig", grammar: "tree-sitter-wasms/out/tree-sitter-zig.wasm", extensions: ["zig"] },
  { id: "ocaml", grammar: "tree-sitter-wasms/out/tree-sitter-ocaml.wasm", extensions: ["ml"] },
];

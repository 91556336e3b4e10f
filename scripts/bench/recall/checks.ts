import type { SymbolKind } from "../../../src/syntax/symbol";
import type { Registry } from "../support/packages";
import { ctags, hasktags, type Lister, nix, npm, own, python } from "./listers";

/** One language's outlines against another tool's list. */
export interface Check {
  /** A pinned package, or the name of a repository's clone in the folder that `--repositories` names. */
  project: readonly [Registry, name: string, version: string] | string;
  files: string;
  lister: Lister;
  /** The kinds of symbol of which the list should hold every one. By default, all. */
  kinds?: readonly SymbolKind[];
}

const ROUTINES = ["function", "method"] as const;
const TYPES = ["class", "interface", "struct", "enum", "trait", "type"] as const;
const BOTH = [...ROUTINES, ...TYPES];

const REACT_NATIVE = ["npm", "react-native", "0.75.4"] as const;

const check = (project: Check["project"], files: string, lister: Lister, kinds?: Check["kinds"]): Check => ({
  project,
  files,
  lister,
  kinds,
});

// biome-ignore format: a table
export const CHECKS: Record<string, Check> = {
  python: check(["conda-forge", "django", "5.2"], "site-packages/django/**/*.py", python("python")),
  typescript: check(["npm", "zod", "4.3.6"], "src/**/*.ts", npm("typescript"), BOTH),
  javascript: check(["npm", "eslint", "8.57.0"], "lib/**/*.js", npm("typescript"), BOTH),
  astro: check(["npm", "@astrojs/starlight", "0.34.0"], "**/*.astro", npm("astro"), BOTH),
  go: check(["conda-forge", "go", "1.22.12"], "go/src/net/**/*.go", ctags("Go", "fsitan"), BOTH),
  rust: check(["debian", "librust-serde-dev", "1.0.152-2"], "**/*.rs", ctags("Rust", "fPsgitM"), [...BOTH, "macro"]),
  java: check(REACT_NATIVE, "ReactAndroid/**/*.java", own("java", "java"), BOTH),
  kotlin: check(REACT_NATIVE, "ReactAndroid/**/*.kt", python("kotlin"), ["function", ...TYPES]),
  scala: check("os-lib", "**/*.scala", python("scala"), [...ROUTINES, "class", "trait"]),
  groovy: check("job-dsl-plugin", "**/*.groovy", own("groovy", "groovy"), BOTH),
  clojure: check("ring", "**/*.clj", own("clojure", "clj"), ["function", "macro", "variable", "module", ...TYPES]),
  c: check("libuv", "src/**/*.c", ctags("C", "fpsugt"), BOTH),
  cpp: check(REACT_NATIVE, "ReactCommon/{yoga,jsi,cxxreact,hermes}/**/*.{cpp,h}", ctags("C++", "fpcsugt"), BOTH),
  objc: check(REACT_NATIVE, "React/**/*.{m,mm}", ctags("ObjectiveC", "iIPmcp"), ["method", "impl", "class"]),
  swift: check(["npm", "expo-modules-core", "2.3.12"], "ios/**/*.swift", python("swift"), ["function", ...TYPES]),
  csharp: check("serilog", "src/**/*.cs", own("pwsh", "ps1"), BOTH),
  dart: check("shelf", "**/*.dart", python("dart"), ["class", "enum", "trait"]),
  zig: check("http.zig", "src/**/*.zig", python("zig"), ROUTINES),
  ruby: check(["debian", "ruby-rack", "2.2.22-0"], "**/*.rb", ctags("Ruby", "cfmSAa"), [...BOTH, "module"]),
  php: check(["debian", "php-monolog", "2.9.1-1"], "**/*.php", ctags("PHP", "cfit"), BOTH),
  perl: check(["debian", "libmojolicious-perl", "9.31+dfsg-1"], "**/*.pm", ctags("Perl", "sp"), ["function", "module"]),
  lua: check(["debian", "lua-penlight", "1.13.1-3"], "**/5.1/**/*.lua", npm("lua"), ROUTINES),
  r: check("httr2", "**/*.R", own("Rscript", "R"), ROUTINES),
  julia: check("DataStructures.jl", "src/**/*.jl", ctags("Julia", "fmnstc"), [...BOTH, "macro", "constant"]),
  elixir: check("plug", "lib/**/*.ex", python("elixir"), [...ROUTINES, "module", "macro"]),
  erlang: check(["debian", "erlang-src", "1:25.2.3+dfsg-1"], "**/{inets,ssh}-*/**/*.{erl,hrl}", own("escript", "escript")),
  haskell: check("shellcheck", "src/**/*.hs", hasktags, ["function", "type", "interface"]),
  ocaml: check(["debian", "ocaml", "4.13.1-4"], "usr/lib/ocaml/*.ml", ctags("OCaml", "fte"), ["type"]),
  bash: check(["conda-forge", "bats-core", "1.13.0"], "**/{*.bash,bats-exec-*,bats-format-*}", (paths) => ctags("Sh", "f")(paths).filter(({ name }) => !name.endsWith("=")), ROUTINES),
  powershell: check("Pester", "src/**/*.ps1", own("pwsh", "ps1"), BOTH),
  solidity: check(["npm", "@openzeppelin/contracts", "5.3.0"], "**/*.sol", npm("solidity")),
  nix: check("nixpkgs.lib", "lib/*.nix", nix, []),
  sql: check(["debian", "postgresql-15-partman", "4.7.2-1"], "**/*.sql", python("sql")),
  protobuf: check(["npm", "google-proto-files", "4.2.0"], "google/{api,pubsub,spanner,storage}/**/*.proto", ctags("Protobuf", "mgsr")),
  graphql: check(["npm", "@octokit/graphql-schema", "15.26.0"], "*.graphql", python("graphql")),
  terraform: check("terraform-aws-eks", "**/*.tf", python("terraform"), ["resource", "section"]),
  dockerfile: check("awesome-compose", "**/Dockerfile", python("dockerfile")),
  make: check("redis", "**/{Makefile,*.mk}", ctags("Make", "t"), ["target"]),
  css: check(["npm", "bootstrap", "5.3.3"], "**/{*.scss,bootstrap.css}", npm("css")),
  yaml: check("awesome-compose", "**/*.{yml,yaml}", python("keys")),
  json: check("awesome-compose", "**/{package,angular,appsettings,launchSettings,manifest}.json", python("keys")),
  toml: check(["conda-forge", "rust-src", "1.86.0"], "**/*.toml", npm("toml")),
  markdown: check("awesome-compose", "**/*.md", python("markdown")),
  rst: check(["debian", "python3.11-doc", "3.11.2-6"], "**/{howto,tutorial,reference}/*.rst.txt", python("rst")),
  notebook: check("PythonDataScienceHandbook", "notebooks/*.ipynb", python("notebook"), [...BOTH, "variable", "constant"]),
};

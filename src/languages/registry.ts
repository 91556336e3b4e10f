// Each folder here holds all that is known of one type of file. Other code asks `classify`, and names no language.

import { astro } from "./astro/language";
import { bash } from "./bash/language";
import { bulk } from "./bulk/language";
import { c } from "./c/language";
import { clojure } from "./clojure/language";
import { cpp } from "./cpp/language";
import { csharp } from "./csharp/language";
import { css } from "./css/language";
import { dart } from "./dart/language";
import { dockerfile } from "./dockerfile/language";
import { elixir } from "./elixir/language";
import { erlang } from "./erlang/language";
import { go } from "./go/language";
import { graphql } from "./graphql/language";
import { groovy } from "./groovy/language";
import { haskell } from "./haskell/language";
import { java } from "./java/language";
import { javascript } from "./javascript/language";
import { json, json5, jsonBulk } from "./json/language";
import { julia } from "./julia/language";
import { kotlin } from "./kotlin/language";
import { type FileType, hasGrammar, type Language } from "./language";
import { lua } from "./lua/language";
import { make } from "./make/language";
import { markdown } from "./markdown/language";
import { matlab } from "./matlab/language";
import { nix } from "./nix/language";
import { notebook } from "./notebook/language";
import { objc } from "./objc/language";
import { ocaml } from "./ocaml/language";
import { perl } from "./perl/language";
import { php } from "./php/language";
import { plaintext } from "./plaintext/language";
import { powershell } from "./powershell/language";
import { protobuf } from "./protobuf/language";
import { python } from "./python/language";
import { r } from "./r/language";
import { rst } from "./rst/language";
import { ruby } from "./ruby/language";
import { rust } from "./rust/language";
import { scala } from "./scala/language";
import { solidity } from "./solidity/language";
import { sql } from "./sql/language";
import { svelte } from "./svelte/language";
import { swift } from "./swift/language";
import { terraform } from "./terraform/language";
import { toml, tomlBulk } from "./toml/language";
import { tsx } from "./tsx/language";
import { typescript } from "./typescript/language";
import { vue } from "./vue/language";
import { yaml, yamlBulk } from "./yaml/language";
import { zig } from "./zig/language";

/** Where two recognise one text under a shared extension, the first has it. */
export const FILE_TYPES: readonly FileType[] = [
  python,
  typescript,
  tsx,
  javascript,
  go,
  rust,
  java,
  objc,
  cpp,
  c,
  csharp,
  ruby,
  php,
  kotlin,
  swift,
  scala,
  bash,
  lua,
  dart,
  elixir,
  zig,
  ocaml,
  haskell,
  r,
  julia,
  perl,
  erlang,
  groovy,
  powershell,
  solidity,
  clojure,
  nix,
  matlab,
  sql,
  protobuf,
  graphql,
  terraform,
  dockerfile,
  make,
  css,
  vue,
  svelte,
  astro,
  markdown,
  rst,
  plaintext,
  json,
  json5,
  toml,
  yaml,
  notebook,
  bulk,
  jsonBulk,
  tomlBulk,
  yamlBulk,
];

export const LANGUAGES: readonly Language[] = FILE_TYPES.filter(hasGrammar);

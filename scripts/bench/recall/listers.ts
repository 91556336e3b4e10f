import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { BENCH_CACHE, run } from "../support/packages";

/** An empty name stands for any. Line 0 says that the file could not be parsed, and it is then left out. */
export interface Listed {
  path: string;
  line: number;
  name: string;
}

/** Lists the definitions in some files without booster's grammars. */
export type Lister = (paths: string[]) => Listed[];

const PYTHON_PARSERS = [
  ...["pyyaml==6.0.2", "docutils==0.21.2", "markdown-it-py==3.0.0", "mdit-py-plugins==0.4.2", "pglast==7.25"],
  ...["graphql-core==3.2.6", "python-hcl2==4.3.5", "dockerfile-parse==2.0.1", "pygments==2.19.1", "ipython==8.31.0"],
];
const NPM_PARSERS = [
  ...["typescript@5.9.3", "@astrojs/compiler@2.12.2", "@solidity-parser/parser@0.20.2"],
  ...["postcss@8.5.6", "postcss-scss@4.0.9", "toml-eslint-parser@0.10.0", "luaparse@0.3.1"],
];
const PARSERS = join(BENCH_CACHE, "parsers");
const script = (extension: string) => join(import.meta.dir, `definitions.${extension}`);

/** Ctags names a test by the macro that makes it, and booster by its title. */
const TEST_MACRO = /(?<=\t)TEST(?:_[FP])?$/gm;

/** Universal Ctags' tags of some kinds, which are given by their letters. */
export function ctags(language: string, kinds: string): Lister {
  const options = [`--language-force=${language}`, `--kinds-${language}=${kinds}`, "--extras=-{subparser}{anonymous}"];
  return (paths) =>
    listedIn(
      output(["ctags", ...options, "--sort=no", "-x", "--_xformat=%F\t%n\t%N", ...paths]).replace(TEST_MACRO, ""),
    );
}

export function python(parser: string): Lister {
  return (paths) => {
    const environment = join(PARSERS, "python");
    if (!existsSync(join(environment, "bin/ipython"))) {
      run(".", ["python3", "-m", "venv", environment]);
      run(".", [join(environment, "bin/pip"), "install", "--quiet", ...PYTHON_PARSERS]);
    }
    return listedIn(output([join(environment, "bin/python"), script("py"), parser, ...paths]));
  };
}

export function npm(parser: string): Lister {
  return (paths) => {
    if (!existsSync(join(PARSERS, "node_modules"))) {
      mkdirSync(PARSERS, { recursive: true });
      run(PARSERS, ["npm", "install", "--silent", "--ignore-scripts", "--prefix", ".", ...NPM_PARSERS]);
    }
    return listedIn(output(["node", script("mjs"), parser, ...paths], PARSERS));
  };
}

/** A language's own tool, which runs the script that has its extension. */
export function own(program: string, extension: string): Lister {
  return (paths) => listedIn(output([program, script(extension), ...paths]));
}

/** Types, classes, and the functions that start a line. hasktags also takes some words inside expressions for functions. */
export const hasktags: Lister = (paths) =>
  [...output(["hasktags", "--ctags", "--extendedctag", "--output=-", ...paths]).matchAll(HASKELL_TAG)].map(
    ([, name = "", path = "", line]) => ({ path, line: Number(line), name }),
  );
const HASKELL_TAG =
  /^([\w']+)\t(.*)\t\/\^(?:(?:data|newtype|type|class|pattern) (?:.*=> )?)?\1(?![\w']).*\t(?:f[it]|p[it]|nt|[cdt])\t(?:.*\t)?line:(\d+)/gm;

/** Less the names that are only passed on with `inherit`. */
export const nix: Lister = (paths) => {
  const options = ["--eval", "--json", "--store", "dummy://", "--argstr", "files", JSON.stringify(paths)];
  const isInherited = ({ path, line }: Listed) =>
    /^\s*inherit\b/.test(readFileSync(path, "utf8").split("\n")[line - 1] ?? "");
  return listedIn(JSON.parse(output(["nix-instantiate", ...options, script("nix")]))).filter((it) => !isInherited(it));
};

function output(command: string[], cwd?: string): string {
  const done = Bun.spawnSync(command, { cwd });
  if (!done.success) throw new Error(`${command[0]} failed:\n${done.stderr}`);
  return done.stdout.toString();
}

function listedIn(text: string): Listed[] {
  return [...text.matchAll(/^(.*)\t(\d+)\t(.*)$/gm)].map(([, path = "", line, name = ""]) => ({
    path,
    line: Number(line),
    name,
  }));
}

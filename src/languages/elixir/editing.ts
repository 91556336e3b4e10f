import { editing } from "../editing";

export const ELIXIR_EDITING = editing({
  definitions: [/^def(?:p|module|macrop?|protocol|guardp?)? ([\w.]+[?!]?)/, /^((?:test|describe) ".*?").* do$/],
  imports: [/^(?:alias|import|require|use) ([\w.]+)/],
  decorator: /^@(?:doc|spec|impl|tag)\b/,
  exit: undefined,
  outdented: /^(?:rescue|after|catch)$/,
  blockWords: { opens: /\bdo$|\bfn\b/, closes: /^end\b| end[),]*$/ },
  overloads: true,
});

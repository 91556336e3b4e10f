import { editing } from "../editing";

export const OCAML_EDITING = editing({
  definitions: [/^(?:let rec|let|and|type|module type|module) ([\w']+)(?!.* in$)/],
  imports: [/^open ([\w.]+)/],
  exit: undefined,
  blockWords: { opens: /\b(?:struct|sig|begin)\b/, closes: /\bend\b/ },
  longStrings: [[/\{(\w*)\|/, "|$1}"]],
});

import { PREPROCESSED, TYPE_FIRST } from "../c/editing";
import { editing, TRIPLE_QUOTES } from "../editing";

export const CSHARP_EDITING = editing({
  ...TYPE_FIRST,
  imports: [/^(?:global )?using (?:static )?([\w.]+);/],
  decorator: /^\[[A-Z].*\]$/,
  outdented: /^#/,
  longStrings: [TRIPLE_QUOTES, [/@\$?"/, '"']],
  preprocessed: PREPROCESSED,
  boilerplate: /^namespace /,
});

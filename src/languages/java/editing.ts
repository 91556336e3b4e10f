import { TYPE_FIRST } from "../c/editing";
import { editing } from "../editing";

export const JAVA_EDITING = editing({
  ...TYPE_FIRST,
  imports: [/^import (?:static )?([\w.*]+)/],
  decorator: /^@(?!interface)\w[\w.]*(?:\(.*)?$/,
  trustedGrammar: true,
  boilerplate: /^package /,
});

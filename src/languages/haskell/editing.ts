import { editing } from "../editing";

export const HASKELL_EDITING = editing({
  definitions: [/^(?:data|newtype|type|class) (?:.* => )?([A-Z][\w']*)/, /^([a-z_][\w']*) ::/],
  imports: [/^import (?:qualified )?([\w.]+)/],
  decorator: /^\{-#.*#-\}$/,
  exit: undefined,
  emptyBodies: [],
  longStrings: [],
});

import { editing } from "../editing";

export const CLOJURE_EDITING = editing({
  definitions: [/^\(def(?!method)[\w-]* (?:\^\S+ )*([^\s()[\]]+)/, /^\(defmethod (\S+ \S+)/],
  declarations: [],
  decorator: undefined,
  exit: undefined,
});

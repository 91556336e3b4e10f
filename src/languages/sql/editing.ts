import { editing } from "../editing";

export const SQL_EDITING = editing({
  definitions: [/^create (?:or replace |unique |temp(?:orary)? )?\w+ (?:if not exists )?([\w."]+)/i],
  // A column, by its name and its type.
  declarations: [
    /^"?(\w+)"? +(?!into\b)(?:[a-z]*int|[a-z]*serial|[a-z]*char|text|bool|date|time|decimal|numeric|real|double|float|uuid|json|blob|bytea)/i,
  ],
  imports: [],
  exit: undefined,
  longStrings: [[/(\$\w*\$)/, "$1"]],
});

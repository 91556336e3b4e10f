import { ASSIGNMENT, editing } from "../editing";

export const SWIFT_EDITING = editing({
  definitions: [
    /^(?:@?[a-z]+ )*(?:func|class|struct|enum|protocol|extension|actor) ([\w.]+)/,
    /^(?:[a-z]+ )*((?:de)?init)\b/,
  ],
  declarations: [/^(?:@?\w+(?:\(\w+\))? )*(?<!if |guard |case |while )(?:let|var) (\w+|\([^=]*\))/, ASSIGNMENT],
  decorator: /^@\w+(?:\(.*\))?$/,
  outdented: /^#(?:if|else|endif)/,
  overloads: true,
});

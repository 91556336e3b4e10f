import { ASSIGNMENT, editing } from "../editing";

const VISIBILITY = String.raw`^(?:pub(?:\([\w: ]+\))? )?`;

export const RUST_EDITING = editing({
  definitions: [
    new RegExp(
      String.raw`${VISIBILITY}(?:(?:default|const|async|unsafe|extern(?: "\w+")?) )*(?:fn|struct|enum|union|trait|mod|type|macro_rules!) (\w+)`,
    ),
    /^(?:unsafe )?(impl\b.*?) ?\{?$/,
  ],
  declarations: [
    new RegExp(String.raw`${VISIBILITY}(?:let|const|static) (?:mut )?(\w+(?= *[:=;])|\([^=]*\))`),
    new RegExp(VISIBILITY + ASSIGNMENT.source.slice(1), "u"),
  ],
  imports: [new RegExp(String.raw`${VISIBILITY}use ([\w:]+)`)],
  decorator: /^#\[/,
  outdented: /^where\b/,
  longStrings: [
    [/\br(#*)"/, '"$1'],
    [/"/, '"'],
  ],
  // A lifetime has one quote.
  shortStrings: /'(?:\\.[^']*|[^'\\])'/,
  // One definition for each platform or feature.
  overloads: true,
});

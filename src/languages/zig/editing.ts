import { ASSIGNMENT, editing } from "../editing";

export const ZIG_EDITING = editing({
  definitions: [
    /^(?:[a-z]+ )*fn (\w+)/,
    /^(?:pub )?const (\w+) = (?:\w+ )?(?:struct|enum|union)\b/,
    /^(test ".*") \{$/,
  ],
  declarations: [/^(?:pub )?(?:const|var) (\w+)/, ASSIGNMENT],
  imports: [/^const \w+ = @import\("([^"]+)/],
  decorator: undefined,
});

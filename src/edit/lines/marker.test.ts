import { expect, test } from "bun:test";
import { markerKind } from "./marker";

test.each([
  "// ... existing code ...",
  "# ...",
  "//...",
  "/* … */",
  "{/* ...other props... */}",
  "<!-- existing content -->",
  "-- ... rest of the query",
  "* ... existing docs ...",
  "; ... same as before",
  "% (unchanged)",
  "// [...]",
  "# ... (keep the imports)",
  "// rest of the methods ...",
  "// Rest of the file remains the same.",
  "# (previous code unchanged)",
  "// existing code here",
  "// Keep existing implementation",
  "// other methods omitted for brevity",
  "// ... 其余代码不变 ...",
  "... existing code ...",
  "[rest of file unchanged]",
  '"""... docstring unchanged ..."""',
])("%s keeps lines", (text) => expect(markerKind(text)).toBe("keep"));

test.each(["...", "// ... validation", "# constructor unchanged"])("%s may be a marker", (text) =>
  expect(markerKind(text)).toBe("maybe"),
);

test.each(["// ... removed the old helper ...", "# ... (deleted)"])("%s claims a removal", (text) =>
  expect(markerKind(text)).toBe("removal"),
);

test.each([
  "...rest,",
  "...existing",
  "[...items]",
  "(...args)",
  "... print(x)",
  "// Loading...",
  "// the rest of the items stay in their existing order",
  "// Keep the existing connection open",
  "# Remove existing code points",
  "// Other files are handled by the caller",
  "# The original file is left unchanged if the write fails",
  "// removed in version 3",
  '"// ... existing code ..."',
  "'...',",
  "#include <stdio.h>",
  "## Other methods",
  "* Existing tests",
  "*args, ...",
])("%s is ordinary text", (text) => expect(markerKind(text)).toBeUndefined());

import { editing } from "../editing";

export const R_EDITING = editing({
  definitions: [/^([\w.]+) ?(?:<-|=) ?(?:function|\\) ?\(/, /^(test_that\(".*?"),/],
  declarations: [/^([\w.$]+) ?(?:<<?-|=(?!=))/],
  imports: [/^(?:library|require|source)\(["']?([^"')]+)/],
  longStrings: [],
});

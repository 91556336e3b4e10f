import { editing } from "../editing";

export const JULIA_EDITING = editing({
  definitions: [/^(?:@\w+ )*(?:function|macro|module|(?:mutable )?struct) ([\w.!]+)/, /^(@testset ".*?")/],
  imports: [/^(?:using|import) ([\w.]+)/],
  decorator: undefined,
  blockWords: {
    opens:
      /(?:^|= )(?:@\w+ )*(?:function|macro|module|(?:mutable )?struct|if|for|while|let|try|quote)\b|\bbegin$|\bdo\b[\w (),]*$/,
    closes: /^end\b|[; ]end$/,
  },
  overloads: true,
});

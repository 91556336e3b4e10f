import { ASSIGNMENT, editing } from "../editing";

export const KOTLIN_EDITING = editing({
  definitions: [/^(?:[a-z]+ )*(?:fun(?: <.*?>)?|class|interface|object) (`[^`]+`|[\w.]+)/],
  declarations: [/^(?:[a-z]+ )*va[lr] (\w+|\([^=]*\))/, ASSIGNMENT],
  decorator: /^@\w[\w.:]*(?:\(.*)?$/,
  overloads: true,
  boilerplate: /^package /,
});

import { ASSIGNMENT, editing } from "../editing";

export const SCALA_EDITING = editing({
  definitions: [/^(?:[a-z]+(?:\[\w+\])? )*(?:def|class|trait|object|enum|type) (\w+)/],
  declarations: [/^(?:[a-z]+ )*va[lr] (\w+|\([^=]*\))/, ASSIGNMENT],
  overloads: true,
});

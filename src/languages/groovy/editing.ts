import { TYPE_FIRST } from "../c/editing";
import { COMMON_EDITING, editing } from "../editing";

export const GROOVY_EDITING = editing({
  ...TYPE_FIRST,
  definitions: [...(TYPE_FIRST.definitions ?? []), ...COMMON_EDITING.definitions],
});

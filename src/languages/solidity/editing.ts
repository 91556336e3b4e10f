import { editing } from "../editing";

export const SOLIDITY_EDITING = editing({
  definitions: [
    /^(?:abstract )?(?:function|modifier|contract|library|interface|struct|enum) (\w+)/,
    /^(constructor)\(/,
  ],
  overloads: true,
});

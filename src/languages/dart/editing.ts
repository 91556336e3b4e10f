import { TYPE_FIRST } from "../c/editing";
import { editing } from "../editing";

export const DART_EDITING = editing({ ...TYPE_FIRST, overloads: false, imports: [/^import ["']([^"']+)/] });

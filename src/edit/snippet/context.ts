import type { Language } from "../../languages/language";
import type { Target } from "../target";

export interface SnippetTarget {
  whole: Target;
  lines: readonly string[];
  language: Language | undefined;
  format: string;
  instructions: string;
}

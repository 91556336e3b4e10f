/** One edit: the arguments of `edit_file`, and what only the command line can add. */
export interface Edit {
  target_filepath: string;
  code_edit: string;
  instructions?: string;
  language?: string;
  base?: string;
  create?: boolean;
  all?: boolean;
  dry_run?: boolean;
  allow_syntax_errors?: boolean;
  minConfidence?: number;
  /** Where to write the result, leaving the target as it is. */
  outputPath?: string;
}

/** Some clients show only the first 250 characters, so those make the whole case. */
export const INSTRUCTIONS =
  "Save tokens: find code with search_context, not grep; read with smart_read or get_symbols, not whole files; " +
  "change code with edit_file, sending only the changed lines. Answers always reflect the files as they are now.";

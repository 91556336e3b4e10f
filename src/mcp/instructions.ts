/** Some clients show only the first 250 characters, so the whole case is made in fewer. */
export const INSTRUCTIONS =
  "Save tokens: find code with search_context or find_references, not grep; read large files with smart_read or " +
  "get_symbols, not whole; edit with edit_file, sending only the changed lines. Answers reflect the files as they are now.";

/** Some clients show only the first 250 characters, so the whole case is made in fewer. */
export const INSTRUCTIONS =
  "Start with one get_context call (task, read and grep together) in place of grep and cat. " +
  "Edit with edit_file or batch_edit, and trust the reply. Replies show the files as they are now.";

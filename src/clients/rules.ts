/** What `init` adds to a client's rules file. Every agent pays for these lines on every turn. */
export const RULES = `With agent-booster, take few turns, and read and write little:
- Start with one get_context call, in place of grep and cat: the task, and grep for a few rare names. It finds the code, its imports, its test and the top of the changelog itself, so add read only for the functions that you expect to need, never a whole file or class.
- Edit with edit_file or batch_edit, quoting no more old code than finds the place. Run the tests in the same turn, with their output cut short.
- Trust the reply of an edit or of rename_symbol; do not reread, grep or run git diff.`;

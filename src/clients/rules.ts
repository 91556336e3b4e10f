/** What `init` adds to a client's rules file. Every agent pays for these lines on every turn. */
export const RULES = `With agent-booster, take few turns:
- Start with one get_context call, giving task, read and grep together, in place of grep and cat.
- Edit with edit_file or batch_edit, and run the tests in the same turn.
- Trust an edit's reply and diff; do not reread.
- Send independent calls together.`;

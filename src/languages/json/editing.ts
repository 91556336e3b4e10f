import { editing } from "../editing";

export const JSON_EDITING = editing({
  definitions: [/^"([^"]+)": ?[[{]$/],
  declarations: [/^"([^"]+)" ?:/],
  longStrings: [],
  commas: true,
  loadParser: async () => (await import("./faults")).jsonFaults,
});

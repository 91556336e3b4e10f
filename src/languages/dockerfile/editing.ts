import { editing } from "../editing";

export const DOCKERFILE_EDITING = editing({
  definitions: [],
  declarations: [/^(?:ENV|ARG|LABEL) ([\w.]+)/, /^(CMD|ENTRYPOINT|HEALTHCHECK)\b/, /^(FROM [^\s:@]+)/],
  imports: [],
});

import { editing } from "../editing";

export const PROTOBUF_EDITING = editing({
  definitions: [/^(?:message|enum|service|oneof|rpc) (\w+)/],
  declarations: [/(\w+) = \d/, /^option (\S+) =/],
  imports: [/^import "([^"]+)/],
});

import { type Language, SLASHES } from "../language";
import { FREE_FUNCTIONS } from "../scoping";
import { OBJC_EDITING } from "./editing";
import { OBJC_SKIMMING } from "./skimming";

export const objc: Language = {
  id: "objc",
  content: "code",
  grammar: "tree-sitter-objc/tree-sitter-objc.wasm",
  extensions: ["m", "mm"],
  aliases: ["objective-c", "objectivec"],
  shared: {
    extensions: ["h"],
    recognisedBy: /^(?:@(?:interface|implementation) +\w|@protocol +\w+\b(?![;,])|typedef NS_\w+\()/m,
  },
  queries: ["objc", "c"],
  skimming: OBJC_SKIMMING,
  scoping: { ...FREE_FUNCTIONS, family: "c" },
  comments: SLASHES,
  editing: OBJC_EDITING,
};

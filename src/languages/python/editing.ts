import { ASSIGNMENT, editing } from "../editing";
import { indentationFaults } from "./indentation";

export const PYTHON_EDITING = editing({
  definitions: [/^(?:async def|def|class) ([\p{L}\d_]+)/u],
  declarations: [/^(\w+(?:, \w+)+) = /, new RegExp(`^(?!(?:except|lambda)\\b)${ASSIGNMENT.source.slice(1)}`, "u")],
  imports: [/^from (\S+) import /, /^import ([\w.]+)/],
  decorator: /^@\w/,
  exit: /^(?:return|raise)\b|^(?:break|continue)$/,
  epilogue: /^if __name__ == /,
  emptyBodies: ["pass", "..."],
  blankLines: 2,
  trustedGrammar: true,
  extraFaults: indentationFaults,
  boilerplate: /^#.*coding[:=]|^from __future__ /,
});

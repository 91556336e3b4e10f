import type { FileType } from "../language";

/** It has no outline. It is known so that its files are not taken for Objective-C. */
export const matlab: FileType = {
  id: "matlab",
  content: "code",
  extensions: [],
  shared: { extensions: ["m"], recognisedBy: /^(?:%(?!hook|end|group|ctor)|function[ [].*[^{]$|classdef )/m },
  comments: { line: ["%"], block: ["%{", "%}"] },
};

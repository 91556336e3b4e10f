import { ASSIGNMENT, type Editing, editing, NO_STATEMENT } from "../editing";

const TYPES = String.raw`^${NO_STATEMENT}(?:[\w$<@][\w$:<>,.?*&[\]]* )+[*&]*`;

/** For the languages that write a type before a name. */
export const TYPE_FIRST: Partial<Editing> = {
  definitions: [
    /^(?:[a-z]+ )*(?:class|struct|union|enum(?: class)?|interface|record|namespace|mixin|extension) ([\w$.:]*[\w$])(?= ?[{<:(]| (?:extends|implements|with|final|on)\b|$)/,
    new RegExp(
      String.raw`${TYPES}((?:\w+::)*~?[A-Za-z_$][\w$]*)(?:<[^()]*>)? ?\((?:.*[,){}]|.*\) (?:const|async|throws .*[^;]|=> .*))?$`,
    ),
    new RegExp(String.raw`^${NO_STATEMENT}((?:\w+::)*~?\w+)\(.*\)[^()=]*\{$`),
  ],
  declarations: [new RegExp(String.raw`${TYPES}([\w$]+)(?:\[\w*\])? *(?:=(?![=>])|;|\{ get)`), ASSIGNMENT],
  overloads: true,
};

/** A conditional, or a line with a name in capitals, which is likely to be a macro's. */
export const PREPROCESSED = /^\s*#\s*(?:if|el|endif)|^\s*(?:\w+ ){0,4}[A-Z][A-Z\d]*_[A-Z\d_]+(?:\(|\s*$| \w)/;

export const C_EDITING = editing({
  ...TYPE_FIRST,
  declarations: [/^# ?define (\w+)/, ...(TYPE_FIRST.declarations ?? [])],
  imports: [/^# ?include ["<]([^">]+)/],
  decorator: /^(?:template ?<.*>|\[\[.*\]\])$/,
  outdented: /^(?:#|(?:(?:public|private|protected) )?(?!default)\w+:$)/,
  longStrings: [[/\bR"(\w*)\(/, ')$1"']],
  preprocessed: PREPROCESSED,
  boilerplate: /^#pragma once|^namespace [\w:]+ \{$/,
});

((alias) @use (#strip! @use "^.*\\."))
(dot left: (_) @receiver right: (identifier) @member)
(call target: [(identifier) @use @call (dot right: (identifier) @call)])

; Any other bare name is a variable, but for `|> total`, `&total/1`, `@rate` and a type after `::`.
(binary_operator operator: "|>" right: (identifier) @use @call)
(unary_operator operator: "&" operand: (binary_operator left: (identifier) @use operator: "/"))
(unary_operator operator: "@" operand: (identifier) @use)
(binary_operator operator: "::" right: (identifier) @use)

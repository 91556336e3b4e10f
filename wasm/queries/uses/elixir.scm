(identifier) @use
((alias) @use (#strip! @use "^.*\\."))
(dot left: (_) @receiver right: (identifier) @member)
(call target: [(identifier) @call (dot right: (identifier) @call)])

; `with`, `rec` and `inherit` leave it to evaluation what a name means.
(identifier) @loose
(apply_expression function: (variable_expression name: (_) @call))

(identifier) @use
((identifier) @words (#match? @words "\\."))
(extract_operator lhs: (_) @receiver rhs: (identifier) @member)
(namespace_operator rhs: (identifier) @loose)
(call function: [(identifier) @call (_ rhs: (identifier) @call)])
(argument name: (identifier) @label)

(function_definition) @scope
(parameter name: (identifier) @variable)
(braced_expression (binary_operator lhs: (identifier) @variable operator: ["<-" "="]))

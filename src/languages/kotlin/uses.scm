(identifier) @use
(navigation_expression . (_) @receiver (identifier) @member .)
(call_expression . [(identifier) @call (navigation_expression (identifier) @call .)])
((delegation_specifier) @base (#strip! @base "[<( ].*"))

[(function_declaration) (lambda_literal)] @scope
((parameter . (identifier) @variable (user_type)? @type) (#strip! @type "<.*"))
(property_declaration (variable_declaration . (identifier) @variable) (call_expression . (identifier) @type))
(variable_declaration . (identifier) @variable)

(import) @import
((import (qualified_identifier (identifier) @imported .) @module (identifier)? @alias) (#strip! @module "\\.\\w+$"))

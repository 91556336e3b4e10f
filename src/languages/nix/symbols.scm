; A set that holds other attributes is a module. What a function binds is local to it.
((binding attrpath: (_) @name expression: (function_expression)) @function (#strip! @name "\""))
((binding attrpath: (_) @name expression: [(attrset_expression) (rec_attrset_expression)]) @module (#strip! @name "\""))
((binding attrpath: (_) @name) @variable (#strip! @name "\""))
(list_expression) @scope

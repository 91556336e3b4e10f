(data_type name: (_) @name) @type
(newtype name: (_) @name) @type
(type_synomym name: (_) @name) @type
(type_family name: (_) @name) @type
(data_family name: (_) @name) @type
(class name: (_) @name) @interface
((instance patterns: (type_patterns . (_) @name)) @impl (#strip! @name "^[(\\s]+|(?<=\\w)[\\s),].*"))
(pragma) @prelude

; What is bound inside an equation is local. A type and its equations are one function.
[(local_binds) (match)] @scope
(local_binds (_ name: (_) @name))
((signature name: (_) @name) @function (#strip! @name "^\\(|\\)$") (#set! continued))
(signature names: (binding_list (_) @name)) @function
((function name: (_) @name) @function (#strip! @name "^\\(|\\)$") (#set! continued))
((function . (infix operator: [(operator) (infix_id)] @name) match: (_)) @function (#strip! @name "`") (#set! continued))
((bind name: (_) @name) @function (#strip! @name "^\\(|\\)$") (#set! continued))
((pattern_synonym (_ synonym: (_) @name)) @function (#strip! @name "^\\(|[\\s){].*") (#set! continued))

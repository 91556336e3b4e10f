(message_expression receiver: (_) @receiver . method: (identifier) @member @call)
(method_definition) @scope
(method_parameter (identifier) @local)
(class_interface superclass: (_) @base)
(selector_expression) @words

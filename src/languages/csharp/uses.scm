(identifier) @use
(member_access_expression expression: _ @receiver name: [(identifier) @member (generic_name (identifier) @member)])
(member_binding_expression name: (identifier) @member)
(invocation_expression function: [(identifier) @call (generic_name (identifier) @call) (member_access_expression name: [(identifier) @call (generic_name (identifier) @call)])])
(object_creation_expression type: (identifier) @call)
((base_list (_) @base) (#strip! @base "<.*"))

[(declaration_list) (method_declaration) (constructor_declaration) (lambda_expression)] @scope
((parameter type: (_) @type name: (_) @variable) (#strip! @type "[<?].*"))
(variable_declarator name: (_) @variable (object_creation_expression type: (identifier) @type))
((variable_declaration type: (_) @type (variable_declarator name: (_) @variable)) (#strip! @type "[<?].*"))

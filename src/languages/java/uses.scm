[(identifier) (type_identifier)] @use
(method_invocation object: (_) @receiver name: (_) @member)
(field_access object: (_) @receiver field: (_) @member)
(method_reference . (_) @receiver (identifier) @member)
(scoped_type_identifier . (_) @receiver (type_identifier) @member .)
(method_invocation name: (_) @call)
(object_creation_expression type: [(type_identifier) @call (generic_type (type_identifier) @call)])
((superclass (_) @base) (#strip! @base "<.*"))
((type_list (_) @base) (#strip! @base "<.*"))

[(class_body) (method_declaration) (constructor_declaration) (lambda_expression)] @scope
((formal_parameter type: (_) @type name: (_) @variable) (#strip! @type "<.*"))
((local_variable_declaration type: (_) @type declarator: (_ name: (_) @variable)) (#strip! @type "<.*"))
((field_declaration type: (_) @type declarator: (_ name: (_) @variable)) (#strip! @type "<.*"))
((enhanced_for_statement type: (_) @type name: (_) @variable) (#strip! @type "<.*"))

(import_declaration) @import
(import_declaration (scoped_identifier scope: (_) @module name: (_) @imported) . ";")
(import_declaration (scoped_identifier) @module (asterisk) @imported)

(class_declaration "interface" name: (_) @name) @interface
(class_declaration name: (_) @name (enum_class_body)) @enum
(class_declaration name: (_) @name) @class
(object_declaration name: (_) @name) @class
(type_alias type: (_) @name) @type
((function_declaration (user_type) @owner . name: (_) @name) @function (#strip! @owner "<.*") (#strip! @name "`"))
((function_declaration name: (_) @name) @function (#strip! @name "`"))
(secondary_constructor "constructor" @name) @method
(source_file (property_declaration "val" (variable_declaration . (identifier) @name)) @constant)
(source_file (property_declaration "var" (variable_declaration . (identifier) @name)) @variable)
(class_body (property_declaration (modifiers (property_modifier)) (variable_declaration . (identifier) @name)) @constant)
(class_body (property_declaration (variable_declaration . (identifier) @name) (getter)) @method)

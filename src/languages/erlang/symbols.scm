(module_attribute name: (_) @name) @module
(record_decl name: (_) @name) @struct
(type_alias name: (type_name name: (_) @name)) @type
(opaque name: (type_name name: (_) @name)) @type
((pp_define lhs: (macro_lhs name: (_) @name)) @macro (#strip! @name "'"))
(callback fun: (_) @name) @function
(spec) @prelude

((fun_decl clause: (function_clause name: (_) @name) ";") @function (#strip! @name "'") (#set! continued))
((fun_decl clause: (function_clause name: (_) @name)) @function (#strip! @name "'"))

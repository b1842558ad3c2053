"""The built-in lexicons; installed as `incicode.builtin_lexicons`."""

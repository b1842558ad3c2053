"""The built-in rule packs; installed as `incicode.builtin_packs`."""

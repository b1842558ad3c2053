"""A safety office: one folder, and one step that does whatever is due."""

SETTINGS = "office.yaml"

# The usual headers of a list of codes. They are compared as those of columns.yaml are.

code: [code, codes, code id, code no, code number, "*code", abbreviation, abbr, acronym, id, key, "*id"]
name: [name, names, title, label, term, "*name", "name*", "*title", english, chinese]
definition: [definition, definitions, "*definition", "definition*", meaning, scope, explanation, guidance, usage, covers]
name_or_definition: [description, "*description", "description*", desc, details]
group: [group, groups, "*group", category, "*category", class, family, parent, section, type, "*type", area, domain]
keywords: [keywords, keyword, "*keywords", "keywords*", terms, search terms, synonyms, phrases, words, trigger words]
of_group: ["group*", "parent*"]
# Headers that only look like those.
other: ["old*", "former*", "previous*", "legacy*", "owner*", "author*", "exclu*", "negative*", "ignore*", "not *words",
  valid, paid]

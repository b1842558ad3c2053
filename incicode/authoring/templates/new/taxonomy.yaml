# yaml-language-server: $schema=.schemas/taxonomy.schema.json
# The codes of your field. These are samples: replace them, and their rules in en/ and zh/.
version: 1

default_actor: worker  # who a sentence is about until it names someone

# A report has any number of causes. Remove this section if you need only categories.
causes:
  GUARD: {en: Guard missing, zh: 防护缺失, definition: A machine ran without its guard.}
  LOCKOUT: {en: No lock-out, zh: 未断电挂牌}

# A report has one category. Where rules give several, the first in this list wins.
categories:
  MACHINE: {en: Caught in a machine, zh: 机械伤害}
  OTHER: {en: Other, zh: 其他}
fallback_category: OTHER  # where no rule gives one

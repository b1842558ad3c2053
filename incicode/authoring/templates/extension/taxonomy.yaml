# yaml-language-server: $schema=.schemas/taxonomy.schema.json
version: 1

# Every code, term and rule of this pack is inherited, and follows its later releases. Write only what differs.
extends: <extends>

# Codes of your own. LOCAL1 is a sample: replace it, or remove it along with its rule in en/ and zh/.
causes:
  LOCAL1:
    en: Access pass not valid
    zh: 通行证无效
    definition: Someone entered a controlled area with an expired or borrowed pass.

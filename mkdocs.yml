site_name: incicode
site_description: Code safety incident reports in Chinese and English, with the words that prove each code.
site_dir: out/site
use_directory_urls: false # so that the pages also open straight from the disk
exclude_docs: |
  hooks.py
  __pycache__/
hooks: [docs/hooks.py]
watch: [incicode]

theme:
  name: material
  font: false # web fonts would need the network
  features: [content.code.copy, navigation.footer, navigation.tabs, search.highlight]
extra_css: [style.css]

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true, toc_depth: 3}

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [.]
          options:
            docstring_style: numpy
            docstring_section_style: list
            filters: ["!^_"]
            inherited_members: true
            members_order: source
            merge_init_into_class: true
            separate_signature: true
            show_root_heading: true
            show_root_full_path: false
            show_source: false
            show_symbol_type_heading: true

nav:
  - Home: index.md
  - Safety offices:
      - Tutorial: tutorials/safety-office.md
      - tutorials/own-scheme.md
      - office.md
      - office-zh.md
      - reading.md
      - coding.md
      - review.md
      - pack-model.md
      - briefing.md
      - risk.md
      - graph.md
      - questions.md
  - Rule authors:
      - Tutorial: tutorials/rule-author.md
      - rules.md
      - authoring.md
      - new-field.md
      - aviation.md
      - cictt.md
      - uas.md
  - Data scientists:
      - Tutorial: tutorials/data-scientist.md
      - classifiers.md
      - evaluation.md
      - labelling.md
      - audit.md
      - paper-models.md
      - encoders.md
      - llm.md
      - extending.md
  - Reference:
      - commands.md
      - Python API:
          - api/incicode.md
          - api/analytics.md
          - api/answers.md
          - api/authoring.md
          - api/classify.md
          - api/encoders.md
          - api/evaluation.md
          - api/llm.md
          - api/retrieval.md
          - api/scoring.md
          - api/triples.md
      - outputs.md
      - benchmarks.md
      - development.md

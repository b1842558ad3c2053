# The factors rolled up to HFACS (2003), whose categories are taken from secondary copies. The pairing is this
# project's judgement.
version: 1

levels:
  acts: {en: Unsafe acts, zh: 不安全行为}
  preconditions: {en: Preconditions for unsafe acts, zh: 不安全行为的前提条件}
  supervision: {en: Unsafe supervision, zh: 不安全监督}
  organisation: {en: Organisational influences, zh: 组织影响}

categories:
  decision: {level: acts, en: Decision errors, zh: 决策差错, causes: [HF1]}
  routine-violation: {level: acts, en: Routine violations, zh: 习惯性违规, causes: [HF8]}
  physical-environment: {level: preconditions, en: Physical environment, zh: 物理环境, causes: [EN1, EN2, EN3, EN4, EN5,
    EN6]}
  technology: {level: preconditions, en: Technological environment, zh: 技术环境, causes: [HF5, SY1, SY2, SY3, SY4, SY5,
    SY6]}
  mental-state: {level: preconditions, en: Adverse mental states, zh: 精神状态差, causes: [HF2, HF4, HF6, HF7]}
  physiological-state: {level: preconditions, en: Adverse physiological states, zh: 生理状态差, causes: [HF9]}
  limitations: {level: preconditions, en: Physical or mental limitations, zh: 身体或智力局限, causes: [HF3]}
  crm: {level: preconditions, en: Crew resource management, zh: 机组资源管理, causes: [PO3]}
  inadequate-supervision: {level: supervision, en: Inadequate supervision, zh: 监督不充分, causes: [PO2]}
  climate: {level: organisation, en: Organisational climate, zh: 组织氛围, causes: [PO4]}
  process: {level: organisation, en: Organisational process, zh: 组织过程, causes: [PO1, PO5]}

# Causes rolled up to the four levels and 19 categories of HFACS (2003), taken from secondary copies and not from its
# authors' text. The pairing is this project's judgement: several causes span two categories, and stand under the
# nearer. A category may have no cause, and a cause no category.
version: 1

levels:
  acts: {en: Unsafe acts, zh: 不安全行为}
  preconditions: {en: Preconditions for unsafe acts, zh: 不安全行为的前提条件}
  supervision: {en: Unsafe supervision, zh: 不安全监督}
  organisation: {en: Organisational influences, zh: 组织影响}

categories:
  skill: {level: acts, en: Skill-based errors, zh: 技能差错, causes: [H6]}
  decision: {level: acts, en: Decision errors, zh: 决策差错, causes: [H1]}
  perception: {level: acts, en: Perceptual errors, zh: 知觉差错}
  routine-violation: {level: acts, en: Routine violations, zh: 习惯性违规, causes: [H2]}
  exceptional-violation: {level: acts, en: Exceptional violations, zh: 偶然性违规}
  physical-environment: {level: preconditions, en: Physical environment, zh: 物理环境, causes: [E1, E2, E3, E4, E6, E7]}
  technology: {level: preconditions, en: Technological environment, zh: 技术环境, causes: [EI1, EI2, EI3, EI4, EI5, EI6, EI7, EI8]}
  mental-state: {level: preconditions, en: Adverse mental states, zh: 精神状态差, causes: [H5]}
  physiological-state: {level: preconditions, en: Adverse physiological states, zh: 生理状态差, causes: [E5]}
  limitations: {level: preconditions, en: Physical or mental limitations, zh: 身体或智力局限, causes: [H3]}
  crm: {level: preconditions, en: Crew resource management, zh: 机组资源管理, causes: [H4, H7]}
  readiness: {level: preconditions, en: Personal readiness, zh: 个人准备状态}
  inadequate-supervision: {level: supervision, en: Inadequate supervision, zh: 监督不充分, causes: [O2, O3]}
  inappropriate-operations: {level: supervision, en: Planned inappropriate operations, zh: 运行计划不当}
  uncorrected-problem: {level: supervision, en: Failure to correct a known problem, zh: 未纠正已知问题}
  supervisory-violation: {level: supervision, en: Supervisory violations, zh: 监督违规}
  resources: {level: organisation, en: Resource management, zh: 资源管理}
  climate: {level: organisation, en: Organisational climate, zh: 组织氛围}
  process: {level: organisation, en: Organisational process, zh: 组织过程, causes: [O1]}

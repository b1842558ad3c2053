# What companies and regulators provide.
terms:
  standard:
    - "{procedure,manual,guidance,policy,regulation,requirement,standard,directive,documentation,criteria}"
    - "{checklist,qrh,fom,amm,mel,sop,task card,job card,work card,service bulletin,written instruction}"
    - "{chart,approach plate,airport diagram,notam,signage,marking,inspection interval,inspection program}"
  unclear:
    - "{unclear,vague,ambiguous,confusing,misleading,conflicting,contradictory,outdated,out of date,inconsistent}"
    - "poorly {written,worded,designed,defined,depicted}"
    - "{does,do,did} not {address,cover,specify,mention,depict,include,contain,exist}"
    - "not {clear,detailed,specific}"
  lacking: [inadequate, insufficient, insufficiently, deficient, ineffective, incomplete, lack of, absence of, lacked,
    lacking]
  oversight: [oversight, supervision, surveillance, safety management, safety culture, safety program, quality control,
    quality assurance, operational control]
  training: [training, flight instruction]

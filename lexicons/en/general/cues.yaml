# The words that deny, hedge or suppose what a report says, for any field. Where cues overlap, the longest counts.
terms:
  observed: [found, noted, seen, observed, reported, detected, present, evident, identified, discovered, encountered, experienced, involved, apparent, visible, confirmed]
  observe: [find, note, see, observe, detect, identify, reveal, show, indicate, report, disclose, uncover, demonstrate, exhibit, suggest, encounter, experience, have, feel, notice]
  factor: [a factor, factors, an issue, a problem, the cause, a cause, a contributing factor, to blame]

cues:
  denied:
    before:
      - "{no,neither,nor,without,none of,nothing to suggest,nothing to indicate}"
      - "{negative for,free of,free from,absence of,rather than}"
      - "{deny,denied,denying}"
      - "{ruled out,excluded}"
      - "{not,never} {$observe,$observed}"
      - "{not,never} {believe,think,appear to,consistent with,typical of,indicative of,the result of,caused by,related to,attributed to}"
      - "failed to {reveal,find,show,disclose} any"
      - not any
      - "lack of {evidence,indication}"
    just_before: [not, never, non, zero]
    after:
      - "{,was ,were ,is ,are ,has been ,have been ,could be ,can be }{ruled out,excluded,discounted}"
      - "{,was ,were ,is ,are }{not,never} {$observed,$factor}"
      - "{was,were,is,are} {absent,negative}"
      - "{could,can} not be {found,detected}"
      - "did not {occur,happen,exist,contribute,play a role,play a part}"
    closing: ["{:,--,=} {no,none,nil,negative,n/a,false,n}"]

  hedged:
    before:
      - "{possibly,possible,perhaps,maybe,presumably,conceivably,possibility of,possibility that}"
      - "{suspect,suspected,suspecting,suspicion of,speculated,guess,guessed,wondered,wonder}"
      - "{may,might} {,not ,also ,well }{have,have been,be}"
      - "could have{, been}"
      - "{unclear,unknown,uncertain,unsure,not sure,not known,not clear,not certain,not determined,not be determined} {if,whether}"
      - "{can,could,did} not {rule out,exclude}"
      - "unable to {rule out,exclude}"
      - whether
    after:
      - "{can,could} not be {,entirely ,completely }{ruled out,excluded,discounted,confirmed,verified}"
      - "{was,were,is,has} not {,been }{ruled out,excluded}"
      - "{was,were,is,are} {suspected,possible,a possibility,unconfirmed}"
      - "{may,might,could} {,also ,well }have {contributed,played,occurred,caused,led to,been {$factor,involved,present}}"
      - "{may,might,could} be {$factor}"
      - "{,was ,were }possibly {$factor,contributed}"
    closing: ["?", suspected, "{:,--,=} {possible,possibly,unknown,maybe}"]

  hypothetical:
    opening:
      - "{recommend,recommended,suggest} that"
      - "{i,we} {,would }{recommend,suggest}"
      - "{recommendation,suggestion}:"
      - "in {,the }future"
      - next time
    before:
      - "{if,unless,in case,in the event,should,must,shall,ought to,will,would have}"
      - "to {prevent,avoid,preclude,guard against,rule out}"
      - "{risk,chance,threat,danger} of"
      - "potential{, for}"
      - "{forecast,forecasted,forecasting,predicted,anticipated,expecting,simulated,simulate,simulating}"
      - "{could,can,may,might} {cause,lead to,result in}"
      - "could have {caused,led to,resulted in}"
      - "{recommend,recommended}"
    after: ["{was,were,is,are,had been} {forecast,forecasted,predicted,expected,anticipated,simulated}"]

  # These only look like cues, or they state an investigator's conclusion.
  asserted:
    before:
      - "{not only,not just,no doubt,without doubt,no wonder,no sooner,no longer,no matter,no choice,no change,whether or not}"
      - "without {warning,notice}"
      - "{as soon as,as much as,as quickly as} possible"
      - "{must,should} have"
      - "{likely,probable,probably}"
      - "as if"

# The words that deny, hedge or suppose what a report says, for any field. Where cues overlap, the longest counts.
terms:
  observed: [found, noted, seen, observed, reported, detected, present, evident, identified, discovered, encountered,
    experienced, involved, apparent, visible, confirmed, recorded]
  observe: [find, note, see, observe, detect, identify, reveal, show, indicate, report, disclose, uncover, demonstrate,
    exhibit, suggest, encounter, experience, have, feel, notice]
  factor: [a factor, factors, an issue, a problem, the cause, a cause, a contributing factor, to blame, the reason,
    responsible]
  traced: [caused by, due to, the result of, related to, from, because, resulted from, come from]
  dismissed: [ruled out, excluded, discounted, eliminated as, disproved]

cues:
  denied:
    before:
      - "{no,neither,nor,without,nobody,none of,nothing to suggest,nothing to indicate}"
      - "{negative for,free of,free from,absence of,rather than}"
      - "{deny,denied,denying}"
      - "{ruled out,excluded,can rule out,could rule out,ruling out,unlikely that,dismissed,instead of}"
      - "{not,never} {$observe,$observed}"
      - "{not,never} {believe,think,appear to,consistent with,typical of,indicative of}"
      - "{not,never} {the result of,caused by,related to,attributed to}"
      - "{failed to,unable to} {reveal,find,show,disclose} {any,evidence,a sign,signs}"
      - "failed to {reveal,disclose,identify} a"
      - "nothing {suggests,indicates,suggested,indicated,wrong with}"
      - not any
      - "lack of {evidence,indication}"
      - "not {seem to be,appear to be,seem to have}"
    just_before: [not, never, zero]
    after:
      - "{,was ,were ,is ,are ,has been ,have been ,could be ,can be }{$dismissed}"
      - "{was,were,is,are} not {considered,believed,thought,found}{, to be, to have been} {$factor}"
      - "{was,were,is,are,seems} {,considered }unlikely"
      - "played no {part,role}"
      - "{,was ,were ,is ,are }{not,never} {$observed,$factor}"
      - "{was,were,is,are,came back,proved} {absent,negative}"
      - "{was,were} nowhere"
      - "{could,can} not be {found,detected}"
      - "did not {occur,happen,exist,contribute,play a role,play a part}"
      - no factor
      - "{was,were} no factor"
    closing: ["{:,--,=} {no,none,nil,negative,n/a,false,n}", "{:,--,=} none {$observed}", "no",
      "{:,--,=} {not applicable,not observed,never}"]

  hedged:
    before:
      - "{possibly,possible,potentially,perhaps,maybe,presumably,conceivably,possibility of,possibility that}"
      - "{is,was,seems} {possible,suspected,conceivable} {that,i,we,he,she,they}"
      - "{i,we} think {i,we,it}"
      - "{i,we} thought"
      - "{i,we} probably"
      - "{it seems like,it seemed like}"
      - "{suspect,suspected,suspecting,suspicion of,speculated,guess,guessed,wondered,wonder}"
      - "{may,might} {,not ,also ,well }{have,have been,be}"
      - "could have{, been}"
      - "{it,there,this} could be"
      - "{i,we,he,she,they} {may,might} have"
      - "{may,might,could} {have been,be,have} {$traced}"
      - "{is,are,was,were} suspected of"
      - "not {,yet ,been }{ruled out,excluded}"
      - "{unclear,unknown,uncertain,unsure,not sure} {if,whether}"
      - "{not known,not clear,not certain,not determined,not be determined} {if,whether}"
      - "{can,could,did} not {rule out,exclude}"
      - "unable to {rule out,exclude}"
      - whether
      - "{i,we} {assumed,presume,assume,speculate} {it,that,there,the}"
      - "{initial thought was,it was thought that,it is thought that}"
      - "{he,she,they} thought {there,he had,she had,they had,it was,it might}"
      - "{either hit,was either,were either,felt like a,sounded like a}"
      - "{hypothesized,theorized,surmise,surmised,not sure but}"
      - "{think,thinking} {i,we} {hit,had,may,might}"
    after:
      - "{can,could} not {,yet }be {,entirely ,completely ,totally ,fully }{ruled out,excluded,discounted}"
      - "{can,could} not {,yet }be {,entirely ,completely ,totally ,fully }{confirmed,verified}"
      - "{,was ,were ,is ,has }not {,yet ,been }{ruled out,excluded}"
      - "{was,were,is,are,remains} {suspected,possible,a possibility,one possibility,a possible cause,unconfirmed}"
      - "{was,is} {thought,considered}{, to be} possible"
      - "{may,might} {,also ,well }{have,have been,be,explain}"
      - could explain
      - "could {,also ,well }have {contributed,played,occurred,caused,led to,been {$factor,involved,present}}"
      - "could be {$factor}"
      - "{,was ,were }possibly {$factor,contributed,caused the,led to}"
    closing: ["?", suspected, unconfirmed, "{:,--,=} {possible,possibly,unknown,maybe}"]

  hypothetical:
    opening:
      - "{recommend,recommended,suggest} that"
      - "{i,we} {,would }{recommend,suggest}"
      - "{recommendation,suggestion}{:, --}"
      - "in {,the }future"
      - next time
      - "{going forward,from now on}"
      - "{is,are} {advised,urged,reminded,encouraged} {to,that,not to}"
      - "{manual,handbook,regulation,rule,policy,procedure} {states,says,requires,warns} that"
    before:
      - "{if,unless,whenever,in case,in the event,in the case of,unlikely event}"
      - "{should,must,shall,ought to,will,would have,would have been}"
      - "to {prevent,avoid,preclude,guard against,rule out}"
      - "{risk,chance,threat,danger,concerns} of"
      - "potential{, for}"
      - "{forecast,forecasted,forecasting,predicted,anticipated,expecting,simulated,simulate,simulating}"
      - "{could,can,may,might} {cause,lead to,result in}"
      - "could have {caused,led to,resulted in}"
      - "{recommend,i recommended,we recommended,is recommended,was recommended}"
      - "be {alert,prepared,ready,on the lookout} {for,to}"
      - "{watch out for,had we,had i}"
      - "to {check,look,inspect} for"
      - "{in anticipation of,for fear of,enough to cause}"
    # Advice in the imperative, and a condition without "if".
    leading:
      - "{avoid,watch for,ensure,make sure,remember,consider,always,do not,be careful,be aware,prevent}"
      - "{had,were} {the,it,there,he,she,they}"
    after:
      - "{was,were,is,are,had been} {forecast,forecasted,predicted,expected,anticipated,simulated}"
      - "{is,are} {encountered,met}"
      - "{could,can,may,might} {cause,lead to,result in}"
      - "would {be,have been}"
      - "{tend,tends} to"

  # These only look like cues, or they state an investigator's conclusion.
  asserted:
    before:
      - "{not only,not just,no doubt,without doubt,no wonder,no sooner,no longer,no matter,no choice,no change}"
      - whether or not
      - "{without,without any,with no} {,prior }{warning,notice}"
      - "not {expect,expecting,anticipate,avoid,escape,realize,realise,aware of}"
      - "{as soon as,as much as,as quickly as} possible"
      - "{must,should} have"
      - "{likely,probable,probably}"
      - "as if"
    just_before: [could not]
    # "The failure may have been due to ice" doubts the ice, not the failure.
    after: ["{may,might,could} {have been,be,have} {$traced}", "{i,we,he,she,they} {may,might} have"]

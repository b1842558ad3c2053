# What people do, and the words that find fault with it or admit it.
terms:
  # Leaving undone, before a verb.
  failed_to:
    - "{failure,failed,failing,fail,neglected,omitted} to"
    - "failure {of,by} {,the ,both }{$flight_crew} to"
  omitted: [$failed_to, did not, had not, never, forgot to, forgotten to]
  # Before a past participle.
  regretted: ["should {have,of}", ought to have, "could have done a better job"]
  # Doing badly.
  wrong: [improper, incorrect, inappropriate, wrong, erroneous, unsafe, mistaken, unnecessary, unsuitable]
  poor: [inadequate, insufficient, poor, ineffective, deficient, incomplete, lack of, lax, substandard, improper]
  wrongly: [improperly, incorrectly, inappropriately, wrongly, erroneously, mistakenly, inadequately, insufficiently,
    poorly, by mistake, in error, "not {properly,correctly,adequately}"]
  unwittingly: [inadvertently, accidentally, unintentionally]
  mistimed: [delayed, delay in, late, premature, early, excessive, abrupt, aggressive, inadvertent, unintentional]

  # Flying the aircraft.
  handle:
    - "{maintain,attain,achieve,obtain,regain,control,correct,compensate,recover,arrest,flare,avoid,align,counteract}"
    - "{abort,reject,go around,discontinue,divert,execute,initiate,apply,use,reduce,add,increase,manage,judge,land}"
    - "{set,reset,select,configure,arm,engage,disengage,switch,program,reprogram,enter,remain,keep,level off,stop}"
    - "{extend,lower,retract,raise,release,lock,secure,position,feather,lean,center,slow,turn,trim,disconnect} the"
    - "{take,perform} {,a ,timely ,adequate }{remedial,corrective,go around}"
  handled:
    - "{maintained,attained,corrected,aborted,rejected,gone around,diverted,executed,initiated,applied,used,added}"
    - "{set,selected,configured,armed,engaged,disengaged,switched,programmed,entered,dialed,moved,pulled,pushed}"
    - "{extended,lowered,retracted,raised,released,slowed,turned,stopped,landed,climbed,descended,taxied,accepted}"
    - "{shut down,shut off,activated,deactivated,flared,continued,loaded,typed}"
  handling:
    - "{decision,judgment,action,response,reaction,technique,handling,use,application,input,operation,selection}"
    - "{flare,recovery,compensation,control,correction,maneuver,go-around,rotation,touchdown,landing,takeoff,abort}"
    - "{braking,airspeed,speed,descent rate,rate of descent,sink rate,pitch,bank,glidepath,approach,autorotation}"
    - "{setting,configuration,retraction,extension,activation,deactivation,entry,reduction,movement,positioning}"
    - "{fuel management,energy management,evaluation,execution,deployment,altitude,heading,runway,taxiway,fix}"
  mishandling:
    - "{misjudged,misjudgment,misjudging,mishandled,mishandling,mismanaged,mismanagement,misuse,misapplication}"
    - "{overcontrolled,over-controlled,overcontrol,overcorrected,over-corrected,overcorrection,over-correction}"
    - "{over-rotated,overrotated,over-rotation,overrotation,misidentified,misidentification,misread,misset,mis-set}"
    - "{misinterpreted,misinterpretation,miscalculated,underestimated,overestimated,mistook,pilot error}"
    - "{my,our} {mistake,error,fault}"

  # Keeping the rules.
  comply: [follow, following, comply, complying, adhere, adhering, obey, observe, complete, run, use, perform, accomplish]
  rule:
    - "{procedure,checklist,sop,regulation,policy,protocol,limitation,restriction,instruction,clearance,minimums}"
    - "{callout,sterile cockpit,qrh,flight manual,operating handbook,guidance,stabilized approach criteria}"
  breach:
    - "{violated,violation,violating,noncompliance,non-compliance,nonadherence,non-adherence,breach,breached,busted}"
    - "{disregard,disregarded,disregarding,ignored,ignoring,skipped,omitted,omission,contrary to}"
    - "{deviated,deviation,deviating} from"
    - "not {followed,complied with,completed,accomplished,performed,run,in accordance with,in compliance with}"
  limit:
    - "{limit,limitation,vmo,mmo,vne,vfe,gross weight,takeoff weight,landing weight,flap speed,extension speed}"

  # Getting ready.
  preparation:
    - "{preflight,planning,preparation,briefing,walkaround,walk around,weather evaluation,weather assessment}"
    - "{performance,fuel,weight and balance} calculation"
  prepare: [brief, plan, prepare, preflight, review, calculate, study, anticipate, familiarize, "obtain a {,preflight }weather"]
  skill: [experience, knowledge, familiarity, proficiency, skill, understanding, currency, recency, qualification,
    certification, training]

  # Working together.
  teamwork:
    - "{crm,resource management,teamwork,cross-check,cross-checking,cross verification,task sharing,leadership}"
    - "{crew,cockpit,flight deck} {coordination,communication}"
    - "{workload,task} management"
  cooperate: [cross-check, cross verify, challenge, speak up, intervene, supervise, back up, relinquish, advocate]

  # Paying attention.
  attention: [attention, monitoring, lookout, outlook, scan, scanning, vigilance, awareness, surveillance]
  attend: [monitor, notice, see and avoid, look, scan, watch, pay attention, catch, recognize, detect, realize,
    "maintain {,an }{,adequate }{,visual ,situational }{lookout,awareness}"]
  inattention:
    - "{distracted,distraction,distracting,preoccupied,preoccupation,fixated,fixation,tunnel vision,sidetracked}"
    - "{inattention,inattentive,inattentiveness,complacent,complacency,careless,carelessness,negligence,negligent}"
    - "{forgot,forgotten,forgetting,overlooked,slipped my mind,lost track of,task saturated,task saturation}"
    - "{diverted,divided,channelized} attention"
    - "attention was {diverted,divided,focused}"
    - "{lost,loss of} {situational,positional} awareness"

  # Work on the ground.
  ground_work:
    - "{maintenance,installation,reinstallation,repair,overhaul,assembly,reassembly,servicing,lubrication,rigging}"
    - "{torque,torquing,tightening,adjustment,loading,labeling,towing,marshalling,fueling,deicing}"
    - "{annual,maintenance,hour} inspection"
  ground_work_done:
    - "{installed,reinstalled,repaired,overhauled,assembled,serviced,lubricated,rigged,torqued,tightened,adjusted}"
    - "{loaded,labeled,towed,marshalled,fueled,deiced,routed,wired,safetied,chocked,manifested,secured}"

  # On the radio.
  radio_message: [clearance, instruction, readback, call sign, callsign, transmission, radio call, frequency]

masks:
  clearance: ["{terrain,obstacle,wingtip,ground,adequate,safe,sufficient,rotor,maintain} clearance"]
  control: ["{approach,departure,ground,traffic} control"]

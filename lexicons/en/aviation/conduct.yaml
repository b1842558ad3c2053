# What crews, ground staff and controllers do, and how it goes wrong.
terms:
  # Whose act it was, as an investigator writes it.
  crew_named: [pilot, crew, crewmember, captain, officer, copilot, command, instructor, student, his, her, their]

  # Flying the aircraft.
  handle:
    - "{maintain,attain,regain,control,correct,compensate,recover,arrest,flare,align,counteract,establish}"
    - "{abort,reject,go around,discontinue,divert,execute,initiate,apply,reduce,add,increase,judge,level off}"
    - "{set,reset,select,reselect,deselect,configure,arm,engage,disengage,switch,program,reprogram,tune,remain}"
    - "{extend,lower,retract,raise,release,position,feather,lean,center,slow,turn,trim,disconnect,change,stop} the"
    - "{take,perform} {,a ,timely ,adequate ,sufficient }{remedial,corrective,go around}"
    - "{identify the,slow down,load the,update,account for,keep the}"
    - "{release,use,hold,give} enough"
  handled:
    - "{maintained,attained,corrected,aborted,rejected,gone around,went around,diverted,executed,initiated,applied}"
    - "{set,selected,configured,armed,engaged,disengaged,disconnected,switched,programmed,entered,dialed,tuned}"
    - "{extended,lowered,retracted,raised,released,slowed,turned,stopped,landed,climbed,descended,taxied,accepted}"
    - "{shut down,shut off,activated,deactivated,flared,rotated,continued,typed,moved,pulled,pushed,pressed,added}"
    - "{flew,flown,leveled,crossed,lined up,bumped,deleted,identified,interpreted,assumed,thought,believed}"
    - "{abandoned,discontinued,waited,held,stayed,kept,taken control,taken the controls,braked,reacted,put}"
    - "{slowed down,drifted,asked for,declined,refused,taken off,departed,proceeded,used,loaded,rolled,read}"
  handling:
    - "{decision,judgment,choice,action,response,reaction,technique,handling,use,application,input,selection}"
    - "{flare,recovery,compensation,control,correction,maneuver,go-around,rotation,touchdown,landing,takeoff,abort}"
    - "{braking,airspeed,speed,descent rate,rate of descent,sink rate,pitch,bank,glidepath,approach,autorotation}"
    - "{setting,configuration,retraction,extension,activation,deactivation,entry,reduction,movement,shutdown,turn}"
    - "{fuel management,energy management,power management,evaluation,execution,deployment}"
    - "{airmanship,assumption,interpretation,climb,descent,attitude,alignment,lift off,liftoff,distance}"
  # What a crew can choose wrongly.
  target: [runway, taxiway, airport, altitude, heading, fix, waypoint, mode, altimeter, switch, lever, button, engine,
    tank, direction, way, departure, arrival, transition, route, course, traffic]
  mishandling:
    - "{misjudge,misjudged,misjudgment,misjudging,mishandled}"
    - "{mishandling,mismanaged,mismanagement,misuse,misapplication}"
    - "{overcontrolled,over-controlled,overcontrol,overcorrected,over-corrected,overcorrection,over-correction}"
    - "{over-rotated,overrotated,over-rotation,overrotation,misidentified,misidentification,misread,misset,mis-set}"
    - "{misinterpreted,misinterpretation,misperception,miscalculated,underestimated,overestimated,mistook}"
    - "{pilot error,pilot induced,spatial disorientation,ran out of fuel}"
    - "{my,our} {mistake,error,fault}"
    - "{i,we} {made a mistake,made an error,messed up,screwed up,overshot,undershot,lost control,got behind}"
    - "{i,we} {got,became,was,were} too {slow,low,fast,high}"
    - "{i,we} {allowed,let} the {aircraft,airplane,plane,airspeed,speed}"
    - "{i,we} {drifted,descended,dipped,dropped,went,sank} below"
    - "{unwisely,overbanked,overpowered,overpowering,finger trouble,expectation bias,confirmation bias}"
    - "{i,we} {got,ended up} {,a bit ,too }{high,fast,low}"
    - "{human error,error in judgment,error on my part,mistake on my part,relying too much,overreliance,over-reliance}"
    - "{i,we,he,she,pilot,captain,student} {landed,touched down} {long,hard,fast,short,flat,sideways}"

  # Keeping the rules.
  comply: [follow, comply, adhere, obey, observe, heed, complete, run, use, perform, accomplish, conduct, finish, meet,
    make, do, read, execute, carry out]
  rule:
    - "{procedure,checklist,sop,regulation,policy,protocol,limitation,restriction,instruction,clearance,directive}"
    - "{callout,sterile cockpit,qrh,flight manual,operating handbook,stabilized approach criteria,stop signal}"
    - "{minimums,airspace,tfr,mda,minimum descent altitude,decision height,assigned altitude,assigned heading,guidance}"
  breach:
    - "{violated,violation,violating,noncompliance,non-compliance,nonadherence,non-adherence,breach,breached,busted}"
    - "{disregard,disregarded,disregarding,ignored,ignoring,skipped,skipping,omitted,omission,contrary to,against atc}"
    - "{deviated,deviation,deviating} from"
    - "{improper,inadequate,incorrect} use of"
    - "not {following,complying with,adhering to,completing,running,using}"
    - "{not,never} {followed,complied with,adhered to,completed,accomplished,performed,run,made,called,done}"
    - "not in {accordance,compliance} with"
  # A breach in a phrase of its own.
  infringement:
    - "{airspace violation,altitude bust,oversped,over sped,flap overspeed,overspeed the flaps}"
    - "{unauthorized,illegal} {flight,operation,entry,takeoff,landing,descent,maneuver,aerobatic}"
    - "{descended,descent,descending,continued} below {,the }{,published }{minimum,mda,decision}"
    - "{lack of cockpit discipline,unprofessional,nonpertinent conversation,impaired by alcohol,reckless,ostentatious}"
    - "{below,above} {the,our,my} assigned"
    - "{committed,caused,was} a runway incursion"
    - "{continued,continue,continuing,continuation of} {an,the} {unstable,unstabilized} approach"
    - "{with known deficiencies,nonessential conversation}"
    - "no {checklist,callout} {was,were} {used,run,made,completed}"
    - "{was,were} not {authorized,allowed,legal,permitted} to {fly,land,take off,depart,enter,cross,descend}"
    - "{entered,penetrated,clipped,busted} {,the }{class b,bravo,tfr,restricted area,prohibited area}"
    - "{were,was} not {stable,stabilized} {at,by} <n>"
  limit:
    - "{limit,limitation,vmo,mmo,vne,vfe,gross weight,takeoff weight,landing weight,allowable weight}"
    - "{flap,gear,extension,placard,maximum,max} speed"
  exceeded: [exceeded, exceeding, exceedance, exceed, in excess of, over the maximum, above the maximum, outside]
  permission: [clearance, authorization, permission, approval, being cleared]

  # Getting ready.
  preparation:
    - "{preflight,planning,preparation,briefing,walkaround,walk around,familiarization}"
    - "{performance,fuel,weight and balance,distance} calculation"
  prepare:
    - "{brief,rebrief,plan,prepare,preflight,review,calculate,study,anticipate,familiarize,research}"
    - "{obtain,get,check} {,a ,an ,the }{,adequate ,preflight ,updated }{weather,notam,briefing}"
    - "{verify,check,ensure,determine,confirm} {,that }{,the ,an }{,adequate ,sufficient ,enough }fuel"
  prepared: [briefed, planned, prepared, reviewed, studied, anticipated, researched, familiarized]
  skill: [experience, knowledge, familiarity, proficiency, skill, understanding, currency, recency, qualification,
    certification, recent flying]
  unskilled:
    - "{inexperience,inexperienced,unfamiliar,unfamiliarity,unprepared,rusty,rustiness,out of practice,low time}"
    - "not {,very ,as }{familiar,proficient,prepared,current,qualified,rated,anticipating}"
    - "{noncertificated,non-certificated,uncertificated,unlicensed,unqualified} pilot"
    - "{noninstrument,non-instrument} rated"
    - "new {to,on,in} {the,this} {aircraft,airplane,plane,fleet,type,jet,seat,airport,company}"
    - "{had,have,has,having} not {flown in,flown for,flown much,flown a lot,been flying}"
    - "{recency of experience,first flight back,reduced flying}"
    - "{minimal,little,limited} recent flying"
    - "{return,returning,returned} to flying"
    - "first {time,flight} {into,flying,in the,at this}"
    - "exceeded {his,her,my,the pilot,the captain} {training,experience,skill,ability}"
    - "{still,still being,relatively,fairly} new"
    - "{i,we} {did not,had not} {anticipate,consider,take into account,take into consideration}"
    - "{long time,length of time,several months,a while} since {i,my,our,we}"

  # Working together.
  teamwork:
    - "{crm,resource management,teamwork,cross-check,cross-checking,cross verification,task sharing,leadership}"
    - "{crew,cockpit,flight deck} {coordination,communication}"
    - "{workload management,task management,assertiveness,transfer of control,exchange of control,division of duties}"
    - "communication between the {pilot,crew,crewmember,captain,instructor,flight instructor,student}"
    - "{crewmember coordination,coordination between the pilots,communication between us,flight crew monitoring}"
  cooperate:
    - "{cross-check,cross verify,challenge,speak up,intervene,supervise,back up,back me up,relinquish,advocate}"
    - "{verbalize,call for a go around,call a go around,call out,manage the flight}"
    - "{communicate,coordinate} with {,the ,my }{captain,first officer,copilot,student,instructor,other pilot}"
    - "monitor the {captain,first officer,copilot,student,pilot flying}"
    - "{communicate with,coordinate with,verify,check,monitor} each other"
  cooperated:
    - "{cross-checked,cross verified,challenged,spoken up,spoke up,intervened}"
    - "{advocated,verbalized,insisted,said something,backed up}"
    - "{called,directed,commanded} {,for }{a,the} go around"
    - "more {assertive,forceful,vocal,proactive,directive}"

  # Paying attention.
  attention: [attention, monitoring, lookout, outlook, scan, scanning, vigilance, situational awareness, focus]
  attend:
    - "{monitor,see and avoid,scan,watch,pay attention,catch,look for,look out,remember,double check,keep track}"
    - "{maintain,keep} {,a ,an }{,adequate ,proper }{,visual }{lookout,situational awareness,vigilance}"
  attended:
    - "{monitored,noticed,caught,watched,scanned,seen,double checked}"
    - "paid {,more ,closer ,better }attention"
    - "more {vigilant,attentive,aware,careful,diligent}"
  inattention:
    - "{distracted,distraction,preoccupied,preoccupation,fixated,fixation,fixating,tunnel vision,sidetracked}"
    - "{inattention,inattentive,inattentiveness,complacent,complacency,careless,carelessness,negligence,negligent}"
    - "{forgot,forgotten,forgetting,overlooked,slipped my mind,lost track of,task saturated,task saturation}"
    - "{diverted,divided,channelized} {,his ,her ,my ,our ,their }attention"
    - "attention {was,being,became} {diverted,divided,focused,drawn}"
    - "{lost,loss of,losing} {,my ,our }{situational awareness,sa}"
    - "{so,too,overly} {focused,busy,engrossed}"
    - "{not paying attention,paid no attention,not monitoring,heads down}"
    - "{task overload,went unnoticed,an oversight,my oversight}"
    - "{i,we,both,simply,completely,somehow,totally} missed {the,a,it,that,this,our}"
    - "{i,we} {was,were,got,became} {focused,focusing,concentrating,busy} {on,with}"
    - "while {focusing,concentrating} on"
    - "{got missed,was missed,were missed,momentary lapse}"

  # Work on the ground.
  ground_work:
    - "{maintenance,installation,reinstallation,repair,overhaul,reassembly,servicing,rigging,torquing,tightening}"
    - "{loading,labeling,towing,marshalling,fueling,refueling,deicing,pushback}"
    - "{annual,maintenance,hour,postmaintenance} inspection"
  ground_work_done:
    - "{installed,reinstalled,repaired,overhauled,assembled,serviced,lubricated,rigged,torqued,tightened,wired}"
    - "{labeled,towed,marshalled,fueled,deiced,safetied,chocked,manifested,signed off,packaged,deferred}"
  ground_duty: [install, reinstall, secure, tighten, torque, latch, close, remove, connect, disconnect, inspect, check,
    verify, follow, comply, chock, document, properly, notify, inform, load, complete, perform, replace]
  load: [cargo, freight, pallet, uld, baggage, bags, shipment, dangerous goods, hazmat, dg, dry ice, notoc]
  misloaded: [$wrongly, unsecured, not secured, unrestrained, not restrained, not tied down, misloaded, mislabeled,
    undeclared, undocumented, not listed, not declared, not noted, incorrect, wrong, missing, never received,
    did not receive, not given, not notified, not informed]
  # After these, the fault is one that ground staff found, or somebody else's.
  reporting_on: [$flight_crew, i, we, his failure, revealed, requested, found, said, told, advised, reported, informed,
    confirmed, stated, discovered, noted, determined]
  # Words that only a mechanic's own report holds.
  workshop_talk:
    - "{task card,work card,work order,workorder,rii,lead mechanic,my lead,another mechanic,per amm,per the amm}"
    - "{i,we} {installed,reinstalled,removed and replaced,signed off,torqued,serviced,was assigned to work}"
    - "{while working,i was working,we were working,i worked} on {aircraft,an aircraft}"
    - "{i,we} {loaded,unloaded,offloaded} the {bags,cargo,freight,flight}"
    - "i was {driving,marshalling}"
    - "{my crew chief,my coworker,my co-worker,i deferred}"
  left_undone:
    - "{not,never} {,been }{,properly ,fully }{installed,reinstalled,tightened,torqued,safetied,reconnected,lubricated}"
    - "{undertorqued,under-torqued,overtorqued,over-torqued,overtightened,cross-threaded,misrigged,miswired}"
    - "{misinstalled,misfueled,misfueling,unchocked,not chocked,no chocks,without chocks,over serviced,overserviced}"
    - "{wrong,incorrect,unapproved} {part,part number,bolt,hardware,fluid,fuel grade}"
    - "{tool,wrench,screwdriver,rag,flashlight} {,was ,had been }left"
    - maintenance error
    - "{maintenance,ramp,loaders,catering} {,had }{failed to,forgot,neglected,missed,left the}"
    - "{maintenance,ramp} {did not,had not,never} {$ground_duty}"
    - "{installed,mounted} {backwards,upside down,in the wrong,in wrong}"

  # On the radio. Only a controller's own report holds the words of the first set.
  control_room_talk:
    - "i {issued,vectored,cleared aircraft,cleared the aircraft,instructed aircraft,turned aircraft,descended aircraft}"
    - "{i was working,while working} {,the }{local,ground,radar,approach,sector,tower,departure,arrival}"
    - "{my sector,my airspace,my frequency,ojt,ojti,cic}"
  radio_message:
    - "{clearance,instruction,readback,call sign,callsign,transmission,frequency,phraseology,handoff,hand off}"
    - "{radio,atc,tower,traffic,position} call"
    - "{ctaf,frequency change,call from atc,call from tower}"
  radio_slip:
    - "{misheard,misspoke,miscommunication,heard the wrong,similar sounding,hearback,hear back}"
    - "{readback,communication} error"
    - "{i,we,he} {thought,believed,assumed} {,that }{i,we,he} {,had }{heard,were cleared,was cleared}"
    - "{i,we,he} {thought,believed,assumed} {,that }{i,we,he} {,had }{been cleared,was given}"
    - "{meant,intended} for another aircraft"
    - "{was,were,got} stepped on"
    - "{blocked transmission,radio congestion,not on the radio}"
    - "{not on,was not monitoring} {,the }{frequency,ctaf}"
    - "no {radio,position} {call,report}"
  control_slip:
    - "late {vector,handoff,frequency change,turn to intercept}"
    - "{no,without,without any} traffic {advisory,alert,warning,call}"
    - "{never,not} {given,issued} {,a ,any }traffic"
    - "no {low altitude,safety} alert was"
    - "{no,lack of} coordination"
  garbled: [misheard, misunderstood, misunderstanding, missed, wrong, incorrect, incorrectly, in error, blocked,
    stepped on, congested, congestion, confusion, confusing, confused, similar, garbled, unclear, ambiguous,
    did not hear, never heard, mixed up, misleading, did not catch]
  station: [atc, controller, tower, center, approach control, ground control, ctaf, unicom, frequency]
  radio_duty:
    - "{readback,announce,self-announce,acknowledge,broadcast}"
    - "{make,made,making} {,a ,any }{,radio ,position ,traffic ,reporting }{call,report,announcement} on"
    - "{make,made,making} {,a ,any }{radio,position,traffic} {call,report}"
    - "{contact,call,switch to,switch over to,change to,monitor} {,the }{tower,ctaf,center,departure,ground control}"
    - "{advise,inform,notify,tell,query,clarify with,confirm with,verify with,hear} {,the }{atc,tower,controller}"
    - "{verify,confirm,clarify,question} the {clearance,instruction}"
  radio_done: [told, asked, queried, questioned, clarified, confirmed, advised, informed, notified, contacted, called]
  control_duty:
    - "{issue,issued,advise,advised,inform,informed,warn,warned,alert,tell,told,mention,provide,give,gave,relay}"
    - "{coordinate,catch,correct,hand off,switch,clear,ensure,notice,call the traffic}"
    - "{pass,point out,transfer,sent,send,caught,mentioned,called traffic,notify}"
    - "{call out,cancel,scan,verify,specify,let us know,hand us,send us,know,realize}"

masks:
  clearance:
    - "{terrain,obstacle,wingtip,ground,adequate,safe,sufficient,rotor,maintain,blade,valve} clearance"
    - "clearance {from terrain,from trees,between}"
  control: ["{approach,departure,ground,traffic,quality,operational,maintenance} control"]
  transmission: ["{main,rotor} transmission", "transmission {line,wire,tower}"]
  instruction: ["{flight,receiving,written,maintenance,dual,installation} instruction"]
  missed: [missed approach, "{go,went,going} missed"]
  planning: [load planning]
  remember: ["{not,can not} remember"]
  back up: ["{start,climb,go} back up"]
  maintain: ["maintain {,a ,an }{,adequate ,proper }{,visual }{lookout,situational awareness,vigilance}"]
  minimums: [personal minimums, minimum requirement]

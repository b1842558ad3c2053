# What goes wrong with equipment.
terms:
  failure: [failure, failed, fail, failing, malfunction, malfunctioned, malfunctioning]
  malfunction:
    - $failure
    - "{fault,faulted,faulty,defect,defective,inoperative,inop,inoperable,unserviceable,unusable,anomaly,anomalies}"
    - "{jam,jammed,jamming,stuck,sticking,seized,seizure,binding,froze,frozen,blocked,blockage,clogged,obstructed}"
    - "{intermittent,erratic,erratically,uncommanded,runaway,degraded,overheat,overheated,overheating,quit,died}"
    - "{stopped,ceased,not} {working,functioning,operating,responding}"
    - "{did,would,does,was} not {work,function,operate,respond}"
    - "{unresponsive,out of service,acting up,went dead}"
  # Vague words, which count only right beside the thing that they speak of.
  trouble: [problem, issue, trouble, abnormality, irregularity, discrepancy, abnormal]
  alert: ["{warning,caution,fault,fail} {light,message,indication}", caution, eicas, ecam, cas message]
  burning: [fire, caught fire, on fire, flames, smoking, burned, burnt, melted]
  leak: [leak, leaked, leaking, leakage]

  fracture:
    - "{fracture,fractured,fracturing,crack,cracked,cracking,rupture,ruptured,burst,shattered,disintegrated}"
    - "{fatigue,liberated,liberation,delaminated,delamination,debonded,disbond}"
  wear:
    - "{worn,wear,corroded,corrosion,rusted,eroded,erosion,chafed,chafing,frayed,deteriorated,deterioration}"
    - "{spalling,spalled,galling,fretting,pitting,stripped}"
  # These are just as often the work of an impact.
  breakage: [broke, broken, breakage, snapped, sheared, separated, separation, severed, torn]
  coming_off:
    - "{detached,detachment,dislodged,loose,loosened,loosening,missing,disconnection,backed out,backed off}"
    - "{came,come,coming,fell,fallen,falling,blew,flew} {off,apart,loose}"
    - "departed the {aircraft,airplane,helicopter}"
  impact:
    - "{impact,impacted,impacting,struck,striking,hit,hitting,collided,collision,crash,wreckage,postimpact,overstress}"
    - "{nosed over,ground loop,ground looped,hard landing,landed hard,touched down hard,substantial damage}"
    - "{substantially damaged,came to rest,ditch,tree,fence,berm,embankment}"

  power_loss:
    - "{loss of,lost,lose,losing} {,all ,total ,partial ,some }{,engine }{power,thrust}"
    - "{power,thrust} loss"
    - "{loss of,lost,losing} {,the ,an ,our ,one ,both }{,left ,right ,number <n> ,<n> }engine"
    - "{flameout,flame out,flamed out,compressor stall,uncontained,engine out landing}"
  rough_running:
    - "{surge,surged,surging,sputter,sputtered,sputtering,backfire,backfired,misfire,misfiring,coughed,hesitated}"
    - "{rough,roughly,roughness,vibration,vibrating,rollback,rolled back,spooled down,stoppage,stopped producing}"
    - "{overspeed,overtemp,over temp,over temperature,overtemperature,hot start,hung start,no start,detonation}"
    - "{would,did} not {start,restart,accelerate,produce}"
  abnormal_reading:
    - "{low,high,zero,loss,lost,losing,drop,dropped,dropping,decreasing,decreased,rising,fluctuating,fluctuated}"
    - "{fluctuation,exceedance,exceeded,red,spiked}"
  wrong_reading:
    - "{erroneous,erroneously,unreliable,inaccurate,spurious,false,invalid,disagree,disagreement,miscompare,flag}"
    - "{blank,blanked,went dark,went black,flickered,flickering,tumbled,drifted,jamming,spoofing,interference}"
    - "{dropped out,dropped off,outage,glitch}"

masks:
  # A person's failure to act is no fault of the equipment that it names.
  failure: [failure to, "failure of {,the }{$flight_crew,$mechanic,ground personnel,driver,operator,manufacturer}"]
  failed: [failed to]
  failing: [failing to]
  fail: [fail to, fail safe]
  fault: ["{my,our,his,her,their,at} fault"]
  stuck: ["stuck in {,the }{mud,snow,sand,grass}", "{i,we} {got,were,was} stuck"]
  fire: ["fire {department,truck,crew,fighter,fighting,rescue,extinguisher,bottle,handle,marshal,and rescue,equipment}",
    "{postcrash,post-crash,postimpact,post-impact,crash} fire"]
  separation: ["{traffic,visual,vertical,lateral,adequate,maintain,loss of} separation"]
  rough: ["rough {terrain,ground,air,ride,field,surface,landing,water}"]
  wear: ["{to,not} wear"]

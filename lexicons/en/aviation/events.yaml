# The events that decide a report's category.
terms:
  ground_vehicle:
    - "{tug,tractor,towbar,tow bar,truck,van,bus,vehicle,loader,belt loader,forklift,snowplow,man lift,golf cart}"
    - "{jet bridge,jetbridge,jetway,loading bridge,airstairs,baggage cart,ground power unit,gpu,ladder,work stand}"
    - "{ground equipment,ground service equipment,hangar door}"
    - "{parked,standing,stationary} {airplane,aircraft,helicopter}"
  ground_movement: [taxiing, taxing, "during {,the }taxi", pushback, being pushed, being towed, towing, under tow,
    marshalled, marshaled, marshalling]
  contact: [struck, striking, hit, hitting, impacted, impacting, collided, collision, colliding, contacted the, clipped,
    ran into, backed into, rolled into, scraped]
  ramp_work: [wing walker, marshaller, ramp agent, ramp crew, ramp personnel, tug driver, tug operator, push crew,
    pushback crew, chock, fuel truck, ramper, tow bar, towbar]

  misconduct:
    - "{unruly,disruptive,intoxicated,drunk,inebriated}"
    - "{belligerent,verbally abusive,combative,noncompliant,non-compliant}"
    - "{vaping,smoking in the lavatory,profanity,assault,assaulted,law enforcement,passenger misconduct,face covering}"
    - "{wear,wearing,wore} {,a ,his ,her ,their ,the }{,face }mask"
    - "{mask policy,mask compliance,mask mandate,mask requirement}"
  cabin_trouble: [refused, complained, ill, sick, burned, fell, mask, seat, galley, lavatory, aisle, medical, bag, rude,
    trip, tripped, fall, burn, injury, phone, compliant, comply]
  dangerous_goods:
    - "{dangerous goods,hazmat,haz mat,hazardous material,dg,notoc,dry ice,restricted article,lithium,power bank}"
    - "{e-cigarette,thermal runaway,containment bag}"
  fumes: [fume, odor, odour, smell, smelled, "smoke in the {cockpit,cabin,flight deck}"]

  bad_landing:
    - "{hard,firm,bounced,heavy,short,long,overrun} landing"
    - "{gear,wheels} up {,emergency }landing"
    - "{landed,touched down,land} {hard,short,long,gear up,firmly,with the landing gear retracted}"
    - "{belly landing,belly land,on the belly,gear up incident}"
    - "{undershoot,porpoise,porpoised,porpoising,wing strike,wingtip strike,propeller strike}"
    - "{improper,inadequate,misjudged,late,high} {,landing }flare"
    - "{a bounce,airplane bounced,aircraft bounced,firm touchdown,hard touchdown}"
    - "{wingtip,wing tip,wing,nacelle,tank} {contacted,struck,scraped} the runway"
  excursion:
    - "{runway excursion,overrun,overran,ground loop,ground looped,groundloop,directional control}"
    - "{veered,ran,slid,skidded,went,drifted} off {,of }the {runway,end,side,left,right}"
    - "{rolled,swerved,traveled,veer,going} off {,of }the {runway,end,side,left,right}"
    - "{departed,exited,exiting,left,off} {,the }{left side,right side,side,end,departure end,edge} of {,the }runway"
    - "{departed the runway,departed the paved,into the grass,onto the grass}"
    - "{in the grass,through the grass,beyond the end of the runway,off the runway into}"
    - "{veered,ran,slid,skidded} off runway"

  swerve:
    - "{veer,veered,veering,swerve,swerved,swerving,weathervaned,weather vaned,skidded}"
    - "{slide,sliding,blown,aimed,went} off {the runway,runway,left side,right side}"

  deviation:
    - "{altitude,heading,course,track,speed,pilot,route,lateral,navigation} deviation"
    - "{unstable,unstabilized,not stabilized,not stable,high and fast,runway incursion,taxiway incursion}"
    - "{low altitude alert,altitude alert,check altitude,check our altitude,check your altitude,overspeed,oversped}"
    - "{below,above,through,missed,busted} {,the ,our ,my ,a }{assigned,cleared,crossing,published}"
    - "{below,under} {,the }{glideslope,glidepath,mva,mia,minimum vectoring,profile,mda,path}"
    - "wrong {runway,altitude,heading,taxiway,direction,way,airport,fix,turn,approach}"
    - "{off course,low on the glidepath,low on the glideslope,dot low,too low flaps,too low gear}"
    - "{crossed,past,over,beyond} the {,runway }hold short"
    - "{crossing restriction,sink rate,got low,number to call,brasher,over sped}"
    - "{altitude was low,too low on,low and slow,don't sink,descended too low,descended early}"
    - "{we were,i was} {,too }low"
    - "{four,4} red"
  conflict:
    - "{nmac,near miss,near midair,near mid air,near collision,midair,mid-air collision,evasive action,tcas ra}"
    - "{resolution advisory,evasive maneuver,collision course,loss of separation}"
  crash:
    - "{controlled flight into,collision with,collided with,impact with,impacted} {,mountainous ,rising }terrain"
    - "{aerodynamic stall,inadvertent stall,stall/spin,spatial disorientation,wreckage}"
    - "maintain {,adequate ,sufficient }{terrain clearance,clearance from terrain,altitude/clearance}"

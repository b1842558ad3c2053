# An aircraft's systems and parts. Rules pair them with the words of faults.yaml.
terms:
  engine: [engine, powerplant, power plant, apu, auxiliary power unit]
  engine_part:
    - "{turbine,compressor,combustor,combustion chamber,fan blade,fan disk,impeller,igniter,fadec,eec,starter}"
    - "{crankshaft,camshaft,crankcase,connecting rod,piston,exhaust valve,intake valve,rocker arm,cylinder head}"
    - "{number <n> cylinder,magneto,spark plug,ignition,carburetor,turbocharger,supercharger,muffler,exhaust}"
    - "{propeller,governor,reverser,accessory gearbox,reduction gearbox,throttle cable,mixture cable,throttle control}"
    - "fuel {pump,line,hose,control,nozzle,injector,servo,filter,selector,system,valve,manifold,tank,supply}"
    - "oil {pump,line,hose,filter,cooler,seal,system,supply}"
  engine_reading:
    - "{oil pressure,oil quantity,oil temperature,fuel pressure,fuel flow,manifold pressure}"
    - "{egt,itt,epr,n1,n2,exhaust gas temperature,engine rpm,engine power,engine torque}"

  landing_gear:
    - "{gear,landing gear,nose wheel,tailwheel,main wheel,wheel assembly,wheel bearing,tire,tread,axle,nlg}"
    - "{brake,braking system,antiskid,anti-skid,autobrake,steering,tiller,shimmy damper}"
    - "{shock strut,oleo,torque link,drag brace,side brace,downlock,down lock,uplock,up lock}"

  electrics:
    - "{electrical,electric system,generator,alternator,battery,inverter,idg,csd,transformer rectifier,tru}"
    - "{ac,dc,essential,standby,main} bus"
    - "{wiring,wire harness,wire bundle,voltage regulator,circuit breaker,relay,contactor}"
  hydraulics: [hydraulic, ptu, power transfer unit]
  flight_controls:
    - "{flight control,control column,control wheel,control stick,yoke,sidestick,control cable,control rod}"
    - "{aileron,elevator,rudder,stabilator,trim,stab trim,flap,slat,spoiler,speedbrake,speed brake,yaw damper}"
    - "{cyclic,collective,swashplate,tail rotor control,pitch change link,pitch link}"
  air_system:
    - "{bleed,pack,pressurization,outflow valve,air conditioning,air cycle machine,recirculation fan,pneumatic}"
    - "{anti-ice,deice boot,deice system,window heat,windshield heat,oxygen system}"
  aircraft_system: [$electrics, $hydraulics, $flight_controls, $air_system]

  autoflight:
    - "{autopilot,autothrottle,autoflight,auto flight,autoland,flight director,flight guidance,automation,vnav,lnav}"
    - "{fms,fmc,fmgc,fmgs,mcdu,cdu,mcp,fcu,flight management computer,flight management system}"
  navigation:
    - "{gps,gnss,irs,iru,ins,adiru,ahrs,vor,dme,adf,ils,localizer,glideslope,compass,gyro,transponder,ads-b}"
    - "navigation {system,equipment,radio,display,unit,receiver}"
  sensor:
    - "{sensor,probe,pitot,static port,static system,aoa,angle of attack vane,air data,adc,proximity switch}"
    - "{altimeter,radio altimeter,radar,tcas,gpws,egpws,taws,stall warning,vacuum pump,vacuum system}"
  display:
    - "{display,screen,pfd,mfd,efis,hsi,adi,hud,indicator,gauge,gage,avionics,flight instrument,instrumentation}"
    - "{airspeed,altitude,attitude,heading,fuel quantity} {indication,reading}"
  avionics: [$autoflight, $navigation, $sensor, $display]

  radio:
    - "{radio,vhf,hf,transceiver,transmitter,microphone,mic,mike,headset,intercom,interphone,satcom,acars,cpdlc}"
    - "{audio panel,audio control panel,audio selector,push to talk,ptt}"
    - "communication {system,equipment,panel,<n>}"

  cabin_equipment:
    - "{oven,coffee maker,coffeemaker,chiller,water heater,galley equipment,cart,trolley,tray table,armrest}"
    - "{seat,jumpseat,seatback,seat belt,seatbelt,overhead bin,overhead compartment,ceiling panel,air vent}"
    - "{lavatory,lav,toilet,escape slide,evacuation slide,entertainment system,ife,pa system,reading light}"

  # Parts of any system, and of the structure.
  part:
    - "{bolt,nut,screw,stud,rivet,pin,fastener,washer,clamp,clip,retainer,thread,spline,weld,safety wire}"
    - "{bearing,bushing,shaft,driveshaft,rod,rod end,link,linkage,lever,arm,bellcrank,cable,chain,belt,pulley}"
    - "{spring,hinge,latch,bracket,fitting,lug,mount,attachment,flange,coupling,clutch,gearbox,teeth,tooth,joint}"
    - "{seal,o-ring,gasket,hose,tube,tubing,pipe,duct,valve,pump,actuator,cylinder,housing,casing,diaphragm,liner}"
    - "{fuel,oil,hydraulic,brake,pressure,supply,return} line"
    - "{blade,vane,disk,hub,spinner,piston,crankshaft,camshaft,crankcase,impeller,muffler,spool,turbine wheel}"
    - "{strut,axle,trunnion,brace,fork,tread,connector,terminal,solenoid,component,assembly,mechanism}"
  structure:
    - "{spar,skin,rib,bulkhead,longeron,fairing,cowl,cowling,panel,door,canopy,windshield,window,radome,antenna}"

masks:
  gear: ["{drive,bull,idler,pinion,ring,spur,bevel,sun,planetary,crankshaft,camshaft,distributor,magneto} gear",
    "gear {box,teeth,tooth,shaft,shift}"]
  brake: ["{speed,air,dive,rotor} brake"]
  pack: ["{battery,power,ice,snow} pack"]
  radio: [radio altimeter, radio altitude, navigation radio, radio call]
  radar: ["radar {contact,vector,service,data,track,coverage}"]
  bleed: [nose bleed]
  electrical: ["electrical {wire,line,pole,storm,transmission}"]
  collective: [collective failure]
  belt: ["{seat,lap,safety} belt", belt loader]

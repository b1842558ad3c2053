# What questions call each code, beside its own name, and the narrower subjects that it covers. The words stand for
# all their synonyms in lexicons/aviation/subjects.yaml, in both languages and in any order. Model-written.
version: 1

codes:
  category:
    TS: {names: [tail strike]}
    CI: {names: [lost contact, "lost contact, {radio,atc}"]}
    CSP:
      names: [cabin safety, "cabin safety, passenger", "cabin, fault", "cabin, passenger, cargo"]
      covers: [unruly, mask, smoking, intoxication, dangerous goods]
    EB: {names: ["engine, fault", "engine, fault, {power loss,engine shutdown}"]}
    GOM: {names: ["ramp, maintenance", ramp]}
    EI: {names: [environmental]}
    LP:
      names: [landing problem]
      covers: [hard landing, gear-up landing, undershoot, runway excursion, overrun, veer-off]
    MF: {names: [mechanical]}
    DP:
      names: ["deviation, procedure", "deviation, clearance", "deviation, procedure, {clearance,altitude,route}", "deviation, altitude, route"]
      covers: [unstable approach, overspeed, altitude deviation, track deviation]
  causes:
    H: {names: [human factor]}
    O: {names: [organisational]}
    EI1:
      names: [powerplant, "powerplant, fault", "powerplant, engine", "engine, {fault,damage}", "engine, {propeller,apu}, fault", "engine, propeller, apu"]
      covers: [power loss, engine shutdown, surge, uncontained, engine fire, fuel exhaustion, "{propeller,apu,oil}, fault"]
    EI2:
      names: ["part, {fault,breakage,damage}", "part, crack, {wear,corrosion,detachment}", "part, wear, {corrosion,detachment}"]
      covers: [metal fatigue, corrosion, wear]
    EI3:
      names: ["landing gear, fault", "landing gear, {tire,brake}", "landing gear, {tire,brake}, fault", "tire, brake, fault"]
      covers: [gear not extending, "{tire,brake,steering}, fault"]
    EI4:
      names: ["electrical, {hydraulic,flight control}", "hydraulic, flight control", "electrical, hydraulic, {flight control,air conditioning,depressurization}"]
      covers: [depressurization, "{electrical,generator,hydraulic,flight control,flap,slat,trim,elevator,rudder,aileron,spoiler,air conditioning}, fault"]
    EI5:
      names: [avionics, "avionics, fault", "autopilot, {sensor,instrument,navigation,avionics}", "{sensor,instrument}, navigation", "sensor, instrument", "autopilot, disconnect, {sensor,instrument}"]
      covers: [false alert, "{autopilot,autothrottle,navigation,gps,sensor,instrument,airspeed indicator,altimeter}, fault", "autopilot, disconnect"]
    EI6:
      names: ["radio, {fault,breakage}", "radio, microphone, fault"]
      covers: ["microphone, fault"]
    EI7: {names: [design, "design, manufacture", "manufacture, fault", "design, part"]}
    EI8:
      names: ["cabin, equipment, {fault,breakage,damage}", "cabin, equipment, {oven,seat,galley,lavatory}", "oven, {seat,lavatory}", "galley, equipment"]
      covers: ["{oven,seat,galley,lavatory,cart}, fault"]
    E1:
      names: [bird]
      covers: [goose]
    E2:
      names: [slippery, "slippery, {wet,icy,contamination,runway}", "runway, {wet,icy,icing,contamination}", "runway, wet, {icy,icing,snow,contamination}"]
      covers: [hydroplaning]
    E3:
      names: [weather, "weather, low visibility"]
      covers: [low visibility, fog, low cloud, thunderstorm, rain, snow, icing, turbulence, wake turbulence]
    E4:
      names: [windshear, wind, "windshear, {gust,crosswind,tailwind,microburst,downdraft,wind}", "gust, crosswind, tailwind", "wind, {gust,crosswind}"]
      covers: [microburst, downdraft, gust, crosswind, tailwind]
    E5:
      names: [discomfort, "discomfort, {illness,fatigue,incapacitation}", "illness, {fatigue,incapacitation}", "illness, crew, passenger", "fatigue, incapacitation"]
      covers: [illness, fatigue, incapacitation, heart attack, hypoxia]
    E6:
      names: [foreign object, "foreign object, {lightning,hail,animal,drone}", "lightning, hail, {animal,drone}"]
      covers: [lightning, hail, animal, deer]
    E7:
      names: [terrain, "terrain, mountain", mountain]
    H1: {names: ["crew, error", judgment, "handling, {error,fault}", "judgment, handling", "judgment, error"]}
    H2:
      names: [violation, "violation, {procedure,rule,clearance}", "violation, {procedure,rule}, {clearance,checklist}", "violation, procedure, rule", "violation, handling",
        "crew, {breakage,omission}, {rule,procedure}"]
      covers: [checklist omission]
    H3:
      names: [preparation, skill, "preparation, {skill,inexperience,preflight,briefing}", "skill, inexperience"]
      covers: [inexperience, "{preflight,briefing}, fault"]
    H4:
      names: [crm, "crm, {cockpit,cross-check,communication,coordination}", "crew, coordination", "cockpit, {communication,coordination}", "crew, communication"]
      covers: [cross-check]
    H5:
      names: [distraction, carelessness, "distraction, {carelessness,forgetting,monitoring}"]
      covers: [forgetting, monitoring]
    H6:
      names: ["ground staff, {error,fault,carelessness,violation,handling}", "ground staff, handling, error", "ground staff, maintenance", "ground staff, maintenance, error", "ramp, error", "ramp, maintenance, error"]
      covers: [maintenance error, loading error]
    H7:
      names: [miscommunication, "atc, crew, communication", "miscommunication, cockpit, atc", "atc, crew, error", "atc, {communication,miscommunication}", "atc, {communication,miscommunication}, {mishearing,readback,clearance}", "communication, {error,fault}", "mishearing, readback", "miscommunication, radio"]
      covers: [mishearing, readback, call sign, "atc, error", "frequency, {error,congestion}"]
    O1:
      names: ["{manual,procedure,rule}, {fault,unclear}", "manual, error", "manual, {procedure,rule,chart}", "procedure, {rule,chart}, {fault,unclear}", "company, {manual,procedure,rule}, fault"]
      covers: ["chart, {fault,error,unclear}"]
    O2: {names: [supervision, "supervision, company"]}
    O3: {names: [training, "training, company"]}

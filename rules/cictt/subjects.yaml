# What questions call each code, beside its own name, and the narrower subjects that it covers. The words stand for
# all their synonyms in lexicons/aviation/subjects.yaml, in both languages and in any order. Model-written.
version: 1

codes:
  cictt:
    ADRM: {names: ["airport, fault", "airport, {lighting,sign}", "airport, lighting, sign"]}
    AMAN: {names: [abrupt maneuver]}
    ARC:
      names: [abnormal runway contact, "hard landing, bounce, {gear-up landing,tail strike}"]
      covers: [hard landing, bounce, gear-up landing]
    ATM: {names: ["atc, {error,fault}", "atc, clearance, error"]}
    BIRD: {names: [bird], covers: [goose]}
    CFIT: {names: [flight into terrain, "terrain, near miss", "terrain, strike"]}
    CTOL: {names: ["obstacle, strike, {takeoff,landing}", "obstacle, strike, takeoff, landing"]}
    EVAC: {names: ["evacuation, fault"]}
    EXTL: {names: [external load]}
    F-NI: {names: ["fire, smoke"], covers: [engine fire]}
    F-POST: {names: [post-crash fire, "crash, fire"]}
    FUEL:
      names: ["fuel, fault"]
      covers: [fuel exhaustion, low fuel, carburetor ice]
    GCOL: {names: [ground collision, taxi collision]}
    GTOW: {names: ["glider, towing"]}
    ICE: {names: [icing]}
    LALT: {names: [low flying]}
    LOC-G:
      names: ["loss of control, {ground,runway,landing,taxi}", directional control, "directional control, ground"]
      covers: [ground loop]
    LOC-I:
      names: [loss of control, "loss of control, {stall,spin}"]
      covers: [stall, spin]
    LOLI: {names: [loss of lift]}
    MAC:
      names: [near miss, "near miss, {midair collision,loss of separation,tcas}"]
      covers: [midair collision, loss of separation, tcas, resolution advisory]
    MED:
      names: [medical, illness, "medical, {illness,passenger}"]
      covers: [incapacitation, heart attack]
    NAV:
      names: ["navigation, error", "track deviation, deviation, clearance"]
      covers: [altitude deviation, track deviation, wrong runway, wrong taxiway, airspace violation]
    RAMP: {names: [ramp, "ramp, {loading,fueling,towing}"], covers: [pushback collision, jet blast, loading error]}
    RE: {names: [runway excursion, "overrun, veer-off", "runway excursion, {overrun,veer-off}"], covers: [overrun, veer-off]}
    RI: {names: [runway incursion, "runway, near miss"]}
    SCF-NP: {names: [mechanical, "system, part, fault", "mechanical, system, part, fault"]}
    SCF-PP:
      names: ["engine, fault", "powerplant, fault"]
      covers: [power loss, engine shutdown, surge, uncontained]
    SEC:
      names: [security, unruly, "unruly, passenger"]
      covers: [mask, assault, smoking, bomb threat, hijacking, stowaway, laser]
    TURB: {names: [turbulence], covers: [wake turbulence]}
    UIMC: {names: [inadvertent imc]}
    USOS: {names: [undershoot]}
    WILD: {names: [animal], covers: [deer]}
    WSTRW:
      names: ["windshear, thunderstorm"]
      covers: [thunderstorm, microburst, lightning, hail]
  cictt_phase:
    STD: {names: [parked]}
    PBT: {names: [pushback, "pushback, towing"]}
    ENR: {names: [cruise]}

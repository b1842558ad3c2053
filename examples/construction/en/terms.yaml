# The things on a building site. The rules pair them with what happened.
terms:
  worker:
    - "{employee,worker,coworker,victim,laborer,foreman,operator,carpenter,roofer,painter,electrician,flagger}"
    - "{employee,coworker} <n>"
    - "{he,she,they,him,her,them}"
  limb: [hand, finger, thumb, arm, wrist, leg, foot, feet, toe, ankle, head, chest, body, glove, sleeve, clothing]

  earth: [trench, excavation, embankment, bank, soil, dirt, clay, sand, spoil pile]
  structure:
    - "{wall,roof,floor,ceiling,deck,decking,building,structure,bridge,tower,balcony,canopy,stair,stairway}"
    - "{truss,joist,rafter,column,formwork,falsework,shoring,framing,frame,rebar cage}"
  access:
    - "{scaffold,scaffolding,platform,plank,walkboard,bracket,outrigger,guardrail,railing,rung,catwalk,ladder,chair}"
  rigging: [rope, cable, chain, sling, strap, line, lifeline, guy, bolt, weld, pin, anchor, brace, support]
  lifting_plant: [crane, boom, jib, derrick, hoist, lift, manlift, forklift, telehandler, gin pole]
  mobile_plant:
    - "{backhoe,excavator,bulldozer,dozer,loader,grader,scraper,roller,compactor,paver,tractor,sweeper}"
    - "{skid steer,bobcat,buggy}"
  road_vehicle: [vehicle, car, automobile, truck, pickup, van, suv, bus, semi, tractor trailer, motorcycle, train]
  load:
    - "{load,beam,girder,pipe,pole,panel,slab,plate,block,brick,rock,bundle,pallet,lumber,timber,board,sheet,pile}"
    - "{tree,limb,branch,log,bucket,ball,hook,counterweight,boulder,post,debris,material,object,piece,section,concrete,steel}"
  machine_part: [auger, conveyor, belt, pulley, gear, chain, shaft, drum, reamer, sheave, winch, mixer, machine, drill]
  cutting_tool: [saw, chainsaw, blade, grinder, knife, nail gun, nailer, nail, drill bit, chisel, powder actuated]

  conductor:
    - "{power,overhead,distribution,transmission,electric,electrical,primary,live,volt,kv,kilovolt} {line,wire,conductor}"
    - "{powerline,energized,high voltage,bus bar}"
  toxic:
    - "{carbon monoxide,hydrogen sulfide,chlorine,ammonia,methylene chloride,argon,nitrogen,acid,caustic,solvent}"
    - "{fume,vapor,chemical,toxic,asbestos,sewer gas}"
  hot_matter: ["hot {asphalt,tar,water,oil,material,liquid,rubber,rubberized asphalt}", steam, "molten {metal,slag}"]

  fell: [fell, fall, falling, fallen, plunged, tumbled]
  overturned: ["{tipped,toppled,turned,rolled,flipped,fell,blew,tip,tipping} over", overturned, overturn, toppled, tipped]
  hit: [struck, strike, striking, hit, hitting]

masks:
  fall: ["fall {protection,arrest,restraint,hazard,prevention}"]
  electric arc: ["electric arc {welding,welder}"]
  fell: ["fell {ill,unconscious,asleep}"]

# Wildlife, weather, surfaces, terrain and health.
terms:
  bird:
    - "{bird,flock,fowl,waterfowl,goose,geese,duck,gull,seagull,hawk,eagle,vulture,buzzard,pelican,pigeon,dove}"
    - "{starling,sparrow,crow,raven,owl,heron,egret,swan,cormorant,turkey,osprey,loon,stork,grebe,blackbird,mallard}"
  animal: [deer, elk, moose, coyote, cow, cattle, horse, dog, fox, hog, boar, sheep, antelope, rabbit, kangaroo, animal]
  loose_object: [debris, foreign object, fod, drone, uas, uav, weather balloon, kite, unknown object, something]
  strike:
    - "{strike,struck,striking,hit,hitting,impact,impacted,impacting,collided,collision,colliding}"
    - "{ingest,ingested,ingesting,ingestion,sucked,flew into,ran into,ran over,smashed}"

  surface: [runway, taxiway, ramp, apron, pavement, surface, airstrip, strip, grass, turf, tarmac, helipad, landing area]
  slippery:
    - "{wet,icy,slick,slippery,slushy,snowy,contaminated,flooded,damp,dew covered,standing water,pool of water,puddle}"
    - "{snow,ice,slush,frost} {covered,packed}"
    - "{covered,coated} {in,with,by} {ice,snow,slush,water,frost}"
    - "{patch of ice,ice patch,patchy ice,black ice,glare ice,compacted snow,packed snow,slush}"
    - "{ice,snow,water} on the"

  storm:
    - "{thunderstorm,storm,squall,cumulonimbus,convective,typhoon,hurricane,tornado,blizzard,sandstorm}"
    - "{adverse,bad,severe,poor,inclement,deteriorating,deteriorated,marginal,hazardous,worsening,winter} weather"
    - "{heavy,freezing,intense,torrential,extreme,moderate,blowing,driving} {rain,snow,drizzle,precipitation}"
    - "{snowfall,snowstorm,snow shower,snowing,sleet,downpour,rainstorm}"
  obscuration:
    - "{fog,foggy,whiteout,brownout,flat light,obscuration,imc condition}"
    - "instrument {meteorological,weather} condition"
    - "{into,inadvertent,entered,encountered} {imc,instrument condition}"
    - "{low,lowering} {ceiling,cloud,overcast}"
    - "{low,poor,reduced,limited,restricted,deteriorating,decreasing,zero,marginal} visibility"
  icing:
    - "{icing,rime,ice accumulation,ice accretion,ice buildup,structural ice,airframe ice}"
    - "{accumulation of,accumulate,accumulated,accumulating,picking up,picked up} ice"
  turbulence: [turbulence, turbulent, mountain wave, rough air, wake vortex, wake vortices, wake encounter,
    "{moderate,severe,heavy} {chop,turb}"]

  wind_shear:
    - "{windshear,microburst,downburst,downdraft,updraft,sinking air,dust devil,whirlwind,wind shift,shift in wind}"
    - "{gust,gusty,gusting,gusted}"
  wind: [wind, crosswind, tailwind]
  strong: [strong, high, severe, stiff, heavy, variable, shifting, shifted, sudden, unexpected, adverse, unfavorable,
    erratic, swirling, squirrelly]

  terrain: [terrain, ground, field, landing area, landing site, landing surface]
  difficult: [mountainous, rising, high, higher, steep, rough, rugged, uneven, soft, muddy, rocky, sloping, sloped,
    hilly, unsuitable, marshy, rutted, upsloping, downsloping]

  illness:
    - "{ill,illness,sick,sickness,unwell,nausea,nauseous,nauseated,vomit,vomited,vomiting,threw up,throwing up}"
    - "{dizzy,dizziness,lightheaded,light headed,lightheadedness,light headedness,headache,migraine,woozy}"
    - "{unconscious,fainted,passed out,loss of consciousness,lost consciousness,incapacitated,incapacitation}"
    - "{heart attack,cardiac,cardiovascular,coronary,a stroke,a seizure,chest pain,food poisoning,hypoxia,hypoxic}"
    - "{medical,health} {emergency,condition,event,issue,problem,episode}"
    - "{shortness of breath,short of breath,difficulty breathing,trouble breathing,sore throat,allergic reaction}"
    - "{impairment,impaired by,impaired performance,intoxication,carbon monoxide poisoning}"
  tiredness: [fatigue, fatigued, tired, tiredness, drowsy, sleepy, fell asleep, falling asleep, lack of sleep,
    lack of rest, "{was,were,felt} exhausted"]

masks:
  icing: ["{carburetor,induction,induction system,fuel,fuel system} icing"]
  ice accumulation: [carburetor ice accumulation]
  gust: [gust lock]
  high: ["high {speed,power,altitude,density}"]
  ground: ["ground {speed,loop,control,crew,effect,level,personnel,roll,resonance,contact}"]
  fatigue:
    - "fatigue {crack,cracking,fracture,failure,life,damage,striation,origin,region,feature,separation,strength}"
    - "{metal,cycle,bending,corrosion,thermal,torsional,fretting} fatigue"

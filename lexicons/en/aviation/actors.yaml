actors:
  crew: [crew, pilot, captain, first officer, i, we]
  ground: [mechanic, driver]

actors:
  crew: [机组, 机长, 副驾驶, 飞行员]
  ground: [机务, 司机]

# The settings that a grid search tries when it is given no grid: every combination under each classifier.
version: 1
lr:
  C: [0.1, 1, 10, 100]
  class_weight: [none, balanced]
lsvm:
  C: [0.03, 0.1, 0.3, 1, 3]
  class_weight: [none, balanced]
xgboost:
  preset: paper
  max_depth: [3, 6, 15]
  n_estimators: [50, 150]
  colsample_bytree: [0.2, 0.6]

unit_tests += {'model/checkers/review': [files('test-review.c'), driver_dep]}
unit_tests += {
  'model/checkers/reasons': [files('plain-board.c', 'referee.c', 'test-reasons.c'), driver_dep],
}

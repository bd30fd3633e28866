# Fits the checkers network: see docs/internals/checkers-ai.md.
executable(
  'checkers-train',
  files('fit.c', 'main.c', 'self-play.c', 'weights-file.c'),
  # Sums of floats are vectorised only if their order may change.
  c_args: cc.get_supported_arguments('-ffast-math'),
  link_args: cc.get_supported_link_arguments('-ffast-math'),
  dependencies: engine_dep,
)

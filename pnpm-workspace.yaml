packages:
  - packages/*
  - docs/playground

engineStrict: true

overrides:
  # Later versions need Node 22.
  knip>strip-json-comments: 5.0.3

# These ship their binaries in registry packages and work without an install script.
ignoredBuiltDependencies:
  - esbuild
  - msgpackr-extract

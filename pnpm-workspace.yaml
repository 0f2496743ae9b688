packages:
  - packages/*
  - apps/*
  - bench

# These ship their binaries as packages, or are optional: none needs its install script.
ignoredBuiltDependencies:
  - esbuild
  - koffi
  - msgpackr-extract
  - onnxruntime-node
  - protobufjs

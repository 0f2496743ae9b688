packages:
  - packages/*
  - apps/*
  - bench

# A script installs what is missing first, so a fresh clone needs no step of its own. That talks on standard error.
verifyDepsBeforeRun: install
useStderr: true

# These ship their binaries as packages, or are optional: none needs its install script.
ignoredBuiltDependencies:
  - "@tensorflow/tfjs-node-gpu"
  - core-js
  - koffi
  - msgpackr-extract
  - onnxruntime-node
  - protobufjs
  - webgpu

# gpu.js needs neither OpenGL nor its own, older Dawn.
ignoredOptionalDependencies:
  - gl
overrides:
  gpu.js>webgpu: ^0.6.0

# The last rolldown-plugin-dts for Node 20 is older than TypeScript 7, whose compiler it runs well. npm needs telling
# too, for an install from git: see `overrides` in package.json.
peerDependencyRules:
  allowedVersions:
    rolldown-plugin-dts>typescript: "7"

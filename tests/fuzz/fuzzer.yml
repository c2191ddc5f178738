# The compiler that scripts/fuzz adds to the toolchain: libFuzzer comes only with clang.
channels:
  - conda-forge
dependencies:
  - clangxx=20.1.8
  - compiler-rt=20.1.8
  - llvm-tools=20.1.8

# The toolchain. scripts/build installs it into .tools/, without root.
channels:
  - conda-forge
dependencies:
  - benchmark=1.9.5
  - catch2=3.16.0
  - ccache=4.14
  - cli11=2.7.2
  - cmake=4.4.4
  - cxx-compiler=2.0.0
  - fast_float=8.1.0
  - fmt=12.2.0
  - libhwy=1.4.0
  - maven=3.9.16
  - ninja=1.13.2
  - nlohmann_json=3.12.0
  - nodejs=22.22.3
  - openjdk=25.0.2
  - pip=26.2.1
  - python=3.12.15
  - utfcpp=4.09
  - zlib=1.3.2

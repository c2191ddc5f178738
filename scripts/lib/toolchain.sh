# shellcheck shell=bash
# Sourced by every script: moves to the project's root, and offers use_toolchain, which installs the
# pinned toolchain if it is missing and puts it on the PATH.
#   TNTAIM_TOOLS      where tools are installed (default: .tools in the project)
#   TNTAIM_TOOLCHAIN  an existing environment to use instead of installing environment.yml
#   TNTAIM_LZ4_SOURCE a folder with lz4.c to use instead of fetching lz4-source.txt

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)
cd "$root" || exit
tools=${TNTAIM_TOOLS:-$root/.tools}
cache=${XDG_CACHE_HOME:-$HOME/.cache}/tntaim

heading() { printf '\n== %s\n' "$*"; }

fail() {
  printf '%s: %s\n' "$(basename "$0")" "$*" >&2
  exit 2
}

# Prints the comment that opens the calling script.
usage() { sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$root/scripts/$(basename "$0")"; }

# Ends a script that was given --help, or an argument that it does not take.
other_argument() {
  case $1 in
    -h | --help) usage && exit 0 ;;
    *) fail "unknown argument '$1'. --help lists the known ones." ;;
  esac
}

# provide FILE INSTALLER: sets $provided to a folder that holds what FILE pins. The folder is named
# for the file's content and is marked only once whole, so a broken-off install is done again.
provide() {
  provided=$tools/$(basename "${1%.*}")-$(cksum <"$1" | cut -d ' ' -f 1)
  if [[ ! -e $provided/.complete ]]; then
    heading "Installing $1 into $provided (once)"
    rm -rf "$provided"
    mkdir -p "$tools"
    "$2" "$1" "$provided"
    touch "$provided/.complete"
  fi
}

install_environment() {
  if command -v micromamba >/dev/null; then
    micromamba create --quiet --yes --override-channels -c conda-forge --file "$1" --prefix "$2"
    return
  fi
  local python=python3
  if ! python3 -m pip --version >/dev/null 2>&1; then
    python3 -m venv "$tools/pip" >/dev/null 2>&1 ||
      fail "installing the toolchain takes micromamba, or Python 3.10 or later with pip. Install either."
    python=$tools/pip/bin/python
  fi
  "$python" -m pip install --quiet --disable-pip-version-check --upgrade \
    --target "$tools/rattler" py-rattler==0.28.0
  PYTHONPATH=$tools/rattler "$python" scripts/lib/install_environment.py "$1" "$2"
}

install_python_packages() {
  "$toolchain/bin/python" -m venv "$2"
  "$2/bin/python" -m pip install --quiet --disable-pip-version-check --requirement "$1"
}

# Unpacks the one source package that FILE pins. Only the C sources inside it are wanted.
install_python_source() {
  "$toolchain/bin/python" -m pip download --quiet --disable-pip-version-check --no-deps \
    --requirement "$1" --dest "$2"
  tar -xzf "$2"/*.tar.gz -C "$2" --strip-components 1
}

# configure FOLDER [OPTION]...
configure() {
  local folder=$1 strict=OFF
  shift
  # Only on Linux is the pinned compiler known to give no warnings.
  [[ $(uname) != Linux ]] || strict=ON
  # CMake cannot change a folder's compiler, and keeps the libraries that it once found.
  if [[ -e $folder/CMakeCache.txt ]] && ! grep -qF "=$toolchain/" "$folder/CMakeCache.txt"; then
    set -- --fresh "$@"
  fi
  cmake -S . -B "$folder" --log-level=WARNING -DTNTAIM_WARNINGS_AS_ERRORS=$strict "$@"
}

maven() {
  local options=${MAVEN_OPTS:-} store=/etc/ssl/certs/java/cacerts
  # The toolchain's JDK does not know the certificates that this system trusts, such as a proxy's.
  [[ ! -r $store ]] || options="-Djavax.net.ssl.trustStore=$store $options"
  MAVEN_OPTS=$options mvn --batch-mode --no-transfer-progress --file java-shim/pom.xml "$@"
}

install_node_packages() {
  local stamp=tests/e2e/node_modules/.installed-lock.json
  if ! cmp -s tests/e2e/package-lock.json "$stamp"; then
    heading "Installing the scripted player into tests/e2e/node_modules (once)"
    npm --prefix tests/e2e ci --prefer-offline --no-audit --no-fund --loglevel=error
    cp tests/e2e/package-lock.json "$stamp"
  fi
}

use_toolchain() {
  if [[ -n ${TNTAIM_TOOLCHAIN:-} ]]; then
    toolchain=$TNTAIM_TOOLCHAIN
    [[ -x $toolchain/bin/cmake ]] ||
      fail "TNTAIM_TOOLCHAIN is '$toolchain', which has no bin/cmake. Unset it, or point it at an environment made from environment.yml."
  else
    provide environment.yml install_environment
    toolchain=$provided
  fi
  if [[ -z ${TNTAIM_LZ4_SOURCE:-} ]]; then
    provide scripts/lib/lz4-source.txt install_python_source
    export TNTAIM_LZ4_SOURCE=$provided/lz4libs
  fi
  export PATH=$toolchain/bin:$PATH
  export JAVA_HOME=$toolchain/lib/jvm
  for CXX in "$toolchain"/bin/*-conda-*-g++ "$toolchain"/bin/clang++; do
    [[ ! -x $CXX ]] || break
  done
  export CXX
  export CMAKE_PREFIX_PATH=$toolchain CMAKE_GENERATOR=Ninja CMAKE_CXX_COMPILER_LAUNCHER=ccache
  export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
  # With paths taken relative to the root, every clone shares one cache.
  export CCACHE_DIR=${CCACHE_DIR:-$cache/ccache} CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1
}

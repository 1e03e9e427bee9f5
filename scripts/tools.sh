# shellcheck shell=bash
# Installs what the other scripts need into .tools, unless the machine already has it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
tools=$root/.tools
export PATH=$tools/bin:$tools/node_modules/.bin:$PATH
cd "$root" || exit

step() { printf '\n==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }

cannot() {
  printf '\nSmashDay cannot install %s by itself. %s\n' "$1" "$2" >&2
  exit 1
}

# Takes a ready-made program where micromamba exists, which saves minutes of compiling.
from_conda() {
  local package=$1 program=$2
  has micromamba && micromamba create --yes --quiet --prefix "$tools/$package" --channel conda-forge "$package" &&
    mkdir -p "$tools/bin" && ln -sf "$tools/$package/bin/$program" "$tools/bin/$program"
}

from_apt() { [ "$(id -u)" = 0 ] && has apt-get && apt-get update -q && apt-get install -qy "$@"; }

from_cargo() { cargo install --locked --debug --force --root "$tools" "$@"; }

need_build_tools() {
  has cargo || cannot "Rust" "Install it from https://rustup.rs and run this again."
  has cc || cannot "a C compiler" "Install build-essential (Debian), or run xcode-select --install (macOS)."

  if [ ! -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]; then
    step "Installing Rust's WebAssembly target"
    rustup target add wasm32-unknown-unknown || cannot "the wasm32 target" "Install Rust with rustup."
  fi
  if ! has wasm-opt; then
    step "Installing wasm-opt"
    from_conda binaryen wasm-opt || npm install --no-audit --no-fund --prefix "$tools" binaryen ||
      cannot "wasm-opt" "Install Node, or the binaryen package."
  fi
  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $bindgen" ]; then
    step "Installing wasm-bindgen $bindgen (a minute or two)"
    from_cargo wasm-bindgen-cli --version "$bindgen" --bin wasm-bindgen ||
      cannot "wasm-bindgen" "Check the connection, and run this again."
  fi
}

need_test_tools() {
  has npm || cannot "Node" "Install version 20 or later from https://nodejs.org and run this again."
  if ! cargo clippy --version >/dev/null 2>&1 || ! cargo fmt --version >/dev/null 2>&1; then
    step "Installing clippy and rustfmt"
    rustup component add clippy rustfmt || cannot "clippy and rustfmt" "Install Rust with rustup."
  fi

  step "Installing the browser tests' packages"
  npm ci --no-audit --no-fund --prefix end2end

  if ! has chromium; then
    step "Installing Chromium"
    from_apt chromium ||
      (cd end2end && npx playwright install chromium) ||
      cannot "Chromium" "Install it so that 'chromium' is on your PATH."
  fi
  if ! has shellcheck; then
    step "Installing ShellCheck"
    from_conda shellcheck shellcheck ||
      from_apt shellcheck ||
      echo "ShellCheck could not be installed, so the shell scripts will not be linted." >&2
  fi
}

# Debian keeps the server's programs off the PATH.
need_postgres() {
  local debian=(/usr/lib/postgresql/*/bin)
  PATH=$PATH:$tools/postgresql/bin:${debian[${#debian[@]} - 1]}
  if ! has initdb; then
    step "Installing PostgreSQL"
    from_apt postgresql || from_conda postgresql psql || cannot "PostgreSQL" "Install it so that 'initdb' is on your PATH."
    debian=(/usr/lib/postgresql/*/bin)
    PATH=$PATH:${debian[${#debian[@]} - 1]}
  fi
}

# shellcheck shell=bash disable=SC2154
# The set-up behind ./run, which sets $root and $venv. Written for Bash 3.2, which macOS ships.

uv_version=0.13.15

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf '%s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null; }

# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"

# set_up play|test
set_up() {
  find_python || need "Python 3.11 or newer, with venv" "python3 python3-venv" python
  install_needed
  find_python || fail "Python 3.11 or newer is missing, and this system's packages are older." \
    "Get it from https://www.python.org/downloads/, or with: pyenv install 3.12"

  # Tests need much more, so their downloads run side by side. A failure shows again below.
  if [[ $1 == test ]]; then
    { set_up_python test && set_up_kustomize "$venv"; } &
    if has_node; then "$python" "$root/scripts/build_client.py" & fi
  fi
  list_needs "$1"
  install_needed
  wait
  list_needs "$1"
  [[ -z $needed ]] || fail "Still missing or too old: $needed. See docs/operators/running.md for where to get it."
  has_node || fail "Node.js 20.19 or newer is missing, and this system's packages have none." \
    "Get it from https://nodejs.org/, or with: nvm install 22"

  set_up_python "$1"
  [[ $1 == play ]] || set_up_kustomize "$venv"
  "$venv/bin/python" "$root/scripts/build_client.py"
}

find_python() {
  for python in "$venv/bin/python" python3 python3.14 python3.13 python3.12 python3.11; do
    if is_suitable "$python"; then
      # Outside the virtual environment, which may be about to be replaced.
      python=$("$python" -c 'import os, sys; print(os.path.realpath(sys.executable))')
      if ! is_optimised "$python" && is_suitable /usr/bin/python3; then python=/usr/bin/python3; fi
      return 0
    fi
  done
  return 1
}

is_suitable() { "$1" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; }

# pyenv's builds have no profile-guided optimisation, and take about a fifth longer over a move. A system's have.
is_optimised() {
  "$1" -c 'import sys, sysconfig; sys.exit("--enable-optimizations" not in sysconfig.get_config_var("CONFIG_ARGS"))'
}

# Asks the launcher itself, so that both agree on where the servers may be.
launcher_finds() {
  PYTHONPATH=$root/ops "$python" -c "from hangjack_ops.launcher import programs; programs.$1()" 2>/dev/null
}

is_recent_node() {
  [[ $1 =~ ([0-9]+)\.([0-9]+) ]] && ((BASH_REMATCH[1] * 1000 + BASH_REMATCH[2] >= 20019))
}

has_node() { has npm && has node && is_recent_node "$(node --version)"; }

list_needs() {
  if [[ $1 == test || -z ${HANGJACK_DATABASE_URL:-} ]]; then
    launcher_finds postgres_programs || need "PostgreSQL 15 or newer" postgresql postgresql@17
  fi
  if [[ $1 == test || -z ${HANGJACK_NATS_URL:-} ]]; then
    launcher_finds nats_program || need nats-server nats-server nats-server
  fi
  if ! has_node && { ! has apt-get || is_recent_node "$(apt_candidate nodejs)"; }; then
    need "Node.js 20.19 or newer" "nodejs npm" node
  fi
  if [[ $1 == test ]]; then
    # Debian also packs Chromium without its windows, which is smaller and quicker.
    local chromium=chromium
    if grep -qsx ID=debian /etc/os-release; then chromium="chromium-headless-shell"; fi
    has chromium-headless-shell || has chromium || has chromium-browser || has google-chrome ||
      need Chromium "$chromium" chromium
    has git || need Git git git
  fi
}

set_up_python() {
  local pins=requirements.txt
  [[ $1 == play ]] || pins=requirements-dev.txt
  local stamp=$venv/installed-$pins wanted
  wanted=$(cat "$root/pyproject.toml" "$root/$pins" | cksum)

  # A virtual environment holds absolute paths, so it survives neither a move nor the loss of its Python.
  if ! "$venv/bin/python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null ||
    [[ -f $venv/checkout && $(<"$venv/checkout") != "$root" ]]; then
    require_writable
    say "Creating a virtual environment in .venv"
    "$python" -m venv --clear "$venv"
  fi
  [[ -f $stamp && $(<"$stamp") == "$wanted" ]] && return

  require_writable
  say "Installing the Python packages of $pins"
  printf '%s\n' "$root" >"$venv/checkout"
  "$venv/bin/python" -m pip --version >/dev/null 2>&1 || "$venv/bin/python" -m ensurepip >/dev/null
  if [[ $1 == play ]] || ! uv_install --no-deps --requirement "$root/$pins" --editable "$root"; then
    pip_install --no-compile --no-deps --requirement "$root/$pins"
    pip_install --no-deps --editable "$root"
  fi
  printf '%s\n' "$wanted" >"$stamp"
}

# For the tests' packages, which take pip several times as long. uv stays in .venv only if it works here.
uv_install() {
  local pip=("$venv/bin/python" -m pip --disable-pip-version-check)
  # uv reads none of pip's settings, so it would go round a mirror.
  if [[ ! $("${pip[@]}" config list) =~ [.](no-index|index-url)= ]] &&
    "${pip[@]}" install --quiet --no-compile "uv==$uv_version" >&2 &&
    "$venv/bin/uv" pip install --quiet --python "$venv/bin/python" "$@" >&2; then
    return 0
  fi
  say "Using pip in place of uv"
  "${pip[@]}" uninstall --quiet --yes uv >/dev/null 2>&1
  return 1
}

pip_install() {
  "$venv/bin/python" -m pip install --quiet --disable-pip-version-check "$@" >&2 ||
    fail "pip failed, as it explains above. Put that right and run ./run again, or try: $venv/bin/pip install $*"
}

require_writable() {
  [[ -w $root && (! -e $venv || -w $venv) ]] ||
    fail "Cannot write to $venv. Use a clone of your own, or take this one over with: sudo chown -R $(id -un) '$root'"
}

# shellcheck shell=bash
# What the scripts share. It writes to standard error only, so that `scripts/run` can feed a pipe.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")

use_preset() {
    preset=$1
    build=$root/build/$preset
}
use_preset release

# missing_packages STEP...: those that packages.txt lists for the steps and that are not installed.
missing_packages() {
    local name steps step installed
    installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n')
    while read -r name steps; do
        for step in $steps; do
            if [[ $name == [a-z]* && " $* " == *" $step "* && $'\n'$installed$'\n' != *$'\n'"installed $name"$'\n'* ]]; then
                echo "$name"
            fi
        done
    done <"$root/scripts/packages.txt" | sort --unique
}

install_packages() {
    local missing apt=(env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300)
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so nothing is installed for you; scripts/packages.txt lists what is needed." >&2
        return
    fi
    mapfile -t missing < <(missing_packages "$@")
    if ((${#missing[@]} == 0)); then
        return
    fi
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Some packages are missing, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        apt=(sudo "${apt[@]}")
    fi
    echo "Installing ${missing[*]}" >&2
    # The package index may be absent or stale. One unreachable source should not stop the rest from being used.
    "${apt[@]}" update >&2 || true
    "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" >&2
}

# build_targets TARGET...: quiet if there is nothing to do. TROUPE_WARNINGS_AS_ERRORS, if set, is passed to CMake.
build_targets() (
    cd "$root" || exit
    mkdir -p "$build"
    # Runs that start together, as from xargs -P, must not build at the same time.
    exec 9>"$build/.lock"
    flock 9
    if [[ -v TROUPE_WARNINGS_AS_ERRORS ]]; then
        cmake --preset "$preset" "-DTROUPE_WARNINGS_AS_ERRORS=$TROUPE_WARNINGS_AS_ERRORS" >&2
    elif [[ ! -f $build/build.ninja ]]; then
        cmake --preset "$preset" >&2
    fi
    cmake --build --preset "$preset" --parallel "$(nproc)" --target "$@" |
        sed --unbuffered -e '/Re-checking globbed directories/d' -e '/^ninja: no work to do/d' >&2
)

# run_tests ARGUMENT...: on a display of their own. The arguments go to ctest.
run_tests() {
    cd "$root" || exit
    # Software GL draws the same on every computer. Without -noreset, Xvfb restarts whenever its last window closes, and
    # turns away the test that comes next.
    export QT_QPA_PLATFORM=xcb LIBGL_ALWAYS_SOFTWARE=1
    exec xvfb-run --auto-servernum --server-args "-screen 0 1920x1200x24 -noreset" \
        ctest --preset "$preset" --no-tests=error "$@"
}

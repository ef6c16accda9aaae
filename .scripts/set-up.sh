# shellcheck shell=bash
# Installs and builds. Sourced by ./play, tests/run, assets/make and .ci/run.
# All that it prints goes to standard error, so that the game's own output stays clean.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# shellcheck disable=SC2034
game_packages=(g++ cmake ninja-build libsfml-dev libx11-dev libxrandr-dev libgl-dev
    libgl1-mesa-dri nlohmann-json3-dev libcli11-dev libfmt-dev libutf8proc-dev
    libexpected-dev libicu-dev libogg-dev libboost-locale-dev libasio-dev libsodium-dev
    libmosquitto-dev libuv1-dev fonts-allerta fonts-inter fonts-cabin fonts-league-spartan
    fonts-courier-prime fonts-bebas-neue fonts-paratype gettext)
# shellcheck disable=SC2034
test_packages=(doctest-dev libfreetype-dev xvfb xauth xdotool openbox sox strace x11-utils
    x11-xkb-utils x11-xserver-utils xserver-xorg-core xserver-xorg-video-dummy python3 jq perl)

# install_packages WHY PACKAGE...
install_packages() {
    local why=$1 package missing=() as_root=()
    shift
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "To $why you need your system's equivalents of these Debian packages: $*" >&2
        return
    fi
    for package in "$@"; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    echo "To $why, these packages will be installed with apt: ${missing[*]}" >&2
    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    # One dead source must not stop us: the packages may well be in the others.
    "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# The tests start a broker of their own. Debian would start another, now and at every boot.
install_broker() {
    local as_root=()
    PATH=$PATH:/usr/sbin command -v mosquitto >/dev/null && return
    install_packages "test play through a broker" mosquitto
    [ -x /etc/init.d/mosquitto ] || [ -f /lib/systemd/system/mosquitto.service ] || return 0
    [ "$(id -u)" -eq 0 ] || as_root=(sudo)
    if [ -d /run/systemd/system ]; then
        "${as_root[@]}" systemctl disable --now mosquitto >&2
    else
        "${as_root[@]}" /usr/sbin/service mosquitto stop >&2
        "${as_root[@]}" /usr/sbin/update-rc.d mosquitto disable >&2
    fi
}

cores() {
    getconf _NPROCESSORS_ONLN
}

# configure FOLDER CMAKE-OPTION...: silent unless it fails.
configure() {
    local folder=$1 generator=() output
    shift
    if [ ! -f "$folder/CMakeCache.txt" ] && command -v ninja >/dev/null; then
        generator=(-G Ninja)
    fi
    output=$(cmake -S "$root" -B "$folder" ${generator[@]+"${generator[@]}"} "$@" 2>&1) || {
        echo "$output" >&2
        return 1
    }
}

#!/usr/bin/env bash
# Fuzzes the parsers under the address and undefined-behaviour sanitizers: packaging/fuzz.sh SECONDS [NAME...]
# What they learn and any input that breaks them go to build/sanitize/fuzz.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

seconds=${1:?Give the seconds to spend on each parser.}
names=("${@:2}")
((${#names[@]})) || mapfile -t names < <(basename -s _fuzzer.cpp tests/fuzz/*_fuzzer.cpp)
cmake --preset sanitize --log-level=WARNING
cmake --build --preset sanitize --parallel "$(nproc)" --target "${names[@]/%/_fuzzer}"

fuzz() {
    local folder=build/sanitize/fuzz/$2 seeds=tests/fuzz/seeds/$2
    mkdir -p "$folder/corpus"
    [[ -d $seeds ]] || seeds=$folder/corpus
    QT_QPA_PLATFORM=offscreen "build/sanitize/bin/$2_fuzzer" -max_total_time="$1" -timeout=20 -rss_limit_mb=2048 \
        -seed=1 -artifact_prefix="$folder/" "$folder/corpus" "$seeds" >"$folder/log" 2>&1 || {
        tail -n 60 "$folder/log"
        return 1
    }
    echo "$2: $(grep '^Done' "$folder/log")"
}
export -f fuzz
printf '%s\n' "${names[@]}" | xargs -P "$(nproc)" -I{} bash -c 'fuzz "$@"' _ "$seconds" {}

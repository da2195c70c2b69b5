#!/bin/sh
# Prints the same cards with photographs through each orbat-cli that is named, one after the other.
# Usage: print_photographs.sh PRINT_BENCHMARK ORBAT_CLI...
# COUNT (500) is the number of cards, FIELD (art, or face) where the photographs go, and RUNS (3) the number of runs.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
"$1" --write-photographs "$work" "${COUNT:-500}" "${FIELD:-art}"
shift
echo "$(du -sm "$work" | cut -f1) MiB of photographs"
for program; do
    rm -rf "$work"/library.sqlite*
    "$program" --library "$work/library.sqlite" import "$work/photographs.csv" --set photographs >/dev/null
    for _ in $(seq "${RUNS:-3}"); do
        /usr/bin/time -o "$work/time" -f '%e s, %U s of user and %S s of system time, %M KiB at most' \
            "$program" --library "$work/library.sqlite" print --set photographs -o "$work/out.pdf" >/dev/null
        echo "$program: $(cat "$work/time"), $(wc -c <"$work/out.pdf") bytes"
    done
done

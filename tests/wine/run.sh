#!/usr/bin/env bash
# Runs a test under Wine. Its output goes through a file, because Wine's desktop and consoles may outlive the test that
# started them, and CTest would wait for them to let go of its pipe.
output=$(mktemp)
trap 'rm "$output"' EXIT
wine "$@" &>"$output" &
tail --lines=+1 --follow --sleep-interval=0.1 --pid=$! "$output"
wait $!

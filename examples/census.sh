#!/bin/sh
# Adds up the census in each line of `life search`.
jq -rn '
    reduce (inputs.census // {} | to_entries[]) as $found ({}; .[$found.key] += $found.value)
    | to_entries | sort_by(-.value)[] | "\(.value) \(.key)"'

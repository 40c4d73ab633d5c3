#!/bin/sh
# Of the first N soups (default 8), the three that take longest to repeat. One soup to a core.
seq "${1:-8}" |
    xargs -P "$(getconf _NPROCESSORS_ONLN)" -I SEED sh -c '
        life soup --size 20 --seed SEED | life info - --json |
            jq -r "\"\(.generation) generations: soup SEED\""' |
    sort -rn | head -3

#!/usr/bin/env bash
# Mutation testing of the definition and the engines, in a copy that is kept for `mutmut show`.
set -euo pipefail
copy=$(mktemp -d)
cp -r life patterns tests pyproject.toml "$copy"
cd "$copy"

# mutmut passes over decorated functions, so apply the memo tables by assignment instead.
perl -0pi -e '$_ .= "$2 = $1($2)\n" while s/^@(lru_cache\S+|memoised)\n(?=def (\w+))//m' life/engines/*.py life/engines/tree.py

cat >>pyproject.toml <<'END'
[tool.mutmut]
source_paths = ["life"]
only_mutate = ["life/board.py", "life/rules.py", "life/engines/*", "life/engines/tree.py"]
also_copy = ["patterns"]
# mutmut triples the depth of each call, which is too much for the furthest leap.
pytest_add_cli_args = ["--hypothesis-profile=unshrunk", "-k", "not a_glider_goes_on"]
pytest_add_cli_args_test_selection = [
    "tests/test_board.py", "tests/test_rules.py", "tests/engines", "tests/model", "tests/stream",
]
timeout_multiplier = 2.0
END
ulimit -v 4000000 # some mutants allocate without end
mutmut run >log || { tail log; exit 1; }
mutmut results
mutmut results --all true | cut -d: -f2 | sort | uniq -c
echo "$copy"

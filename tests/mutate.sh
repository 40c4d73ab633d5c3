#!/usr/bin/env bash
# Mutation testing of the definition, Frame and the engines, in a copy that is kept for
# `mutmut show`. Arguments go to `mutmut run`, as in: --max-children 1 'life.rules.*'
set -euo pipefail
copy=$(mktemp -d)
echo "$copy"
cp -r life patterns tests pyproject.toml "$copy"
cd "$copy"

# mutmut passes over decorated functions, so apply memos and properties by assignment instead.
perl -0pi -e '1 while s/^( *)@(lru_cache\S+|cache|memoised|\w*property)\n(\1def (\w+).*\n(?:\1[ )].*\n|\n)*)/$3$1$4 = $2($4)\n/m' \
    life/board.py life/stream/frame.py life/engines/*.py life/engines/packed/*.py

cat >>tests/conftest.py <<END
import gc

settings.register_profile("brief", seeded, phases=[Phase.generate], max_examples=${EXAMPLES:-10})
settings.load_profile("brief")


@pytest.fixture(autouse=True)
def forget_unmutated_answers():
    gc.freeze()  # or pytest's last collection takes longer than most mutants do
    for name in "circuit bitmap ships tiles hashlife packed.tilemap packed.quadtree".split():
        for each in vars(sys.modules[f"life.engines.{name}"]).values():
            if hasattr(each, "cache_clear"):
                each.cache_clear()
END

cat >>pyproject.toml <<'END'
[tool.mutmut]
source_paths = ["life"]
only_mutate = ["life/board.py", "life/rules.py", "life/stream/frame.py", "life/engines/*"]
also_copy = ["patterns"]
pytest_add_cli_args = [
    "-o", "addopts=", "--assert=plain", "--tb=no", "--disable-plugin-autoload", "-p", "no:cacheprovider",
    # These are slow. mutmut also triples the depth of each call, too much for the furthest leap.
    "-k", "not (a_glider_goes_on or far_first or escapes or long_leaps or memory or threads)",
]
pytest_add_cli_args_test_selection = [
    "tests/test_board.py", "tests/test_rules.py", "tests/test_arguments.py", "tests/engines",
    "tests/stream", "tests/view/test_zoom.py",
]
track_dependencies = false
timeout_multiplier = 2.0
END
ulimit -v 4000000 # some mutants allocate without end
mutmut run "$@" >log || { tail log; exit 1; }
mutmut results
mutmut results --all true | cut -d: -f2 | sort | uniq -c

"""What a server does as it starts, and what a visitor gets before that is finished."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

from take5.analysis.kernel import warm_up
from take5.locales import Translator
from take5.ui.frame.actions import Action
from take5.ui.frame.blocks import Meter, Text
from take5.ui.frame.exchange import Request, respond
from take5.ui.frame.page import Page
from take5.ui.server.startup import OPEN_FILES, spare_loaded_code
from tests.browser.driver import running_server

ROOT = Path(__file__).parents[2]


def run(program, **env):
    """Returns once the program and all its children have ended, since they share its stderr."""
    command, env = [sys.executable, "-c", program], os.environ | env
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.slow
def test_after_the_warm_up_no_page_needs_other_code():
    run("""if True:
        import sys
        from take5.analysis.kernel import compiling
        from take5.analysis import precompile

        precompile.use_every_function()
        assert "pandas" not in sys.modules  # which a small host has no memory for

        from take5.ui.frame.site import PATHS
        from take5.learning.play.settings import HELPS

        ready = {each: list(each.signatures) for each in compiling.FUNCTIONS}
        inner = {name for each in ready for name in each.py_func.__code__.co_names}
        assert [each for each in ready if not ready[each] and each.__name__ not in inner] == []

        from take5.analysis.players import BOT_LEVELS
        from take5.core.game import Game
        from take5.core.rules import Rules
        from take5.learning.puzzles.record import make_puzzle
        from tests.games import after_turns
        from tests.ui.player import move, open_game, open_review
        from tests.ui.visitor import Visitor

        visitors = [Visitor(name) for name in PATHS]
        visitors.append(Visitor("advisor", "v=1&rows=12_37_43_58&hand=13-44-70&players=4"))
        visitors.append(Visitor("practice", make_puzzle("best", 1).to_link()))
        visitors.append(open_review(after_turns(10)))
        for level in BOT_LEVELS:
            for rules in (Rules(), Rules(both_ends=True)):
                player = open_game(Game.new(3, 1, rules), level=level, helps=HELPS)
                visitors.append(move(player.press("Hint")))
        for visitor in visitors:
            assert not visitor.errors, (visitor.at, visitor.errors)
        for each in compiling.FUNCTIONS:
            assert each.signatures == ready.get(each), (each, each.signatures)
    """)


def test_after_a_child_that_fails_the_server_is_free_to_compile():
    run("""if True:
        import sys
        from take5.analysis.kernel import warm_up

        warm_up._CHILD = ("-c", "print(0.5); raise SystemExit(1)")
        warm_up.start().join()
        warm_up.refuse_if_under_way()
        assert not {"numba", "numpy"} & set(sys.modules)
    """)


def test_so_it_is_if_no_child_can_be_started():
    run("""if True:
        import sys, threading
        from take5.analysis.kernel import warm_up

        sys.executable = "no such program"
        warm_up.start_after(0.1)
        assert warm_up._share_done == 0
        threading.enumerate()[-1].join()
        warm_up.refuse_if_under_way()
    """)


# `precompile` with one quick function for the kernel. It notes whether it had to compile that.
QUICK_CHILD = """
import sys, time
from take5.analysis.kernel import compiling
from take5.analysis import precompile

@compiling.compiled
def double(number):
    return 2 * number

def use_it():
    double(21)
    with open(__file__ + ".log", "a") as log:
        print(len(double.stats.cache_misses), double.stats.cache_path, file=log)
    time.sleep(1)  # for a report of the progress

precompile.use_every_function = use_it
precompile.main("--background" in sys.argv)
"""


@pytest.mark.slow
def test_replicas_compile_once_between_them_and_where_the_command_does(tmp_path):
    (child := tmp_path / "child.py").write_text(QUICK_CHILD, encoding="utf-8")
    program = f"""if True:
        import os, runpy, time
        from take5.analysis.kernel import warm_up

        os.chdir({str(tmp_path)!r})
        warm_up._CHILD = ({str(child)!r}, "--background")
        replicas, shares = [warm_up.start(), warm_up.start()], set()
        while any(replica.is_alive() for replica in replicas):
            shares.add(warm_up._share_done or 0)
            time.sleep(0.02)
        assert 0 < max(shares) < 1
        runpy.run_path({str(child)!r}, run_name="__main__")
    """
    said = run(program, NUMBA_CACHE_DIR="cache", PYTHONPATH=str(ROOT))
    notes = [line.split(" ", 1) for line in Path(f"{child}.log").read_text().splitlines()]
    assert [misses for misses, _ in notes] == ["1", "0", "0"]
    assert len({folder for _, folder in notes}) == 1
    assert f"kept in {tmp_path / 'cache'}" in said


def test_the_child_ends_with_a_server_that_is_killed(tmp_path):
    program = "import os, take5.analysis.kernel.warm_up as w; assert w.start(); os._exit(0)"
    run(program, NUMBA_CACHE_DIR=str(tmp_path))
    assert not list(tmp_path.rglob("*roll_out*"))


def test_with_nowhere_to_write_the_kernel_loads_and_precompile_says_what_to_do(tmp_path):
    (file := tmp_path / "not a folder").touch()
    done = subprocess.run(
        [sys.executable, "-m", "take5.analysis.precompile"],
        cwd=ROOT,
        env=os.environ
        | {"NUMBA_CACHE_DIR": str(file), "NUMBA_CACHE_LOCATOR_CLASSES": "UserProvidedCacheLocator"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1
    assert done.stderr.endswith("Set NUMBA_CACHE_DIR to a writable folder.\n")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit to raise")
def test_the_limit_on_open_files_is_raised_as_far_as_allowed():
    limits = run("""if True:
        from resource import RLIMIT_NOFILE, getrlimit, setrlimit
        from take5.ui.server.startup import allow_more_open_files

        for hard in (getrlimit(RLIMIT_NOFILE)[1], 300):
            setrlimit(RLIMIT_NOFILE, (256, hard))
            allow_more_open_files()
            print(*getrlimit(RLIMIT_NOFILE))
    """)
    soft, hard, *tight = map(int, limits.split())
    assert (soft, tight) == (min(hard, OPEN_FILES), [300, 300])


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="counts the files in /proc")
def test_visitors_who_have_left_hold_no_open_files():
    request = BackMsg(rerun_script={"page_name": ""}).SerializeToString()
    with running_server() as server:
        stream = server.url.replace("http", "ws") + "/_stcore/stream"
        for _ in range(30):
            with connect(stream, proxy=None, max_size=None) as socket:
                socket.send(request)
                while not ForwardMsg.FromString(socket.recv()).HasField("script_finished"):
                    pass
        assert len(os.listdir(f"/proc/{server.pid}/fd")) < 40  # 100 if sessions are kept


class Tap(Action, frozen=True):
    pass


def too_early(*_):
    raise warm_up.NotReadyError(0.4)


@pytest.mark.parametrize("step", ["read", "update", "draw"])
def test_a_request_that_comes_too_early_is_held_with_the_progress(step):
    steps = {
        "read": lambda visit: 0,
        "update": lambda count, tap: count + 1,
        "write": lambda count, stored: ({}, stored),
        "draw": lambda count, t: [Text(str(count))],
    }
    page = Page("rules", (Tap,), **steps | {step: too_early})
    reply = respond(page, Request("id", "rules", action={"do": "Tap"}))
    label = Translator()("app.warming_up", share="40%")
    assert (reply.held, reply.refusal) == (label, "")
    assert reply.blocks[-1] == (Text("0") if step == "update" else Meter(label, 0.4))


def test_objects_are_set_aside_only_after_new_imports(monkeypatch):
    frozen = []
    monkeypatch.setattr("gc.freeze", lambda: frozen.append(len(sys.modules)))
    for name in ("first_new_module", "second_new_module"):
        monkeypatch.setitem(sys.modules, name, sys)
        spare_loaded_code()
        spare_loaded_code()
    assert frozen == [len(sys.modules) - 1, len(sys.modules)]

"""What a server does as it starts, and what a visitor gets before that is finished."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

from take5.analysis import warm_up
from take5.locales import Translator
from take5.ui.actions import Action
from take5.ui.blocks import Meter, Text
from take5.ui.exchange import Request, respond
from take5.ui.page import Page
from take5.ui.startup import OPEN_FILES, spare_loaded_code
from tests.browser.driver import running_server

ROOT = Path(__file__).parents[2]


def run(program, **env):
    """Returns once the program and all its children have ended, since they share its stderr."""
    command, env = [sys.executable, "-c", program], os.environ | env
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_after_the_warm_up_no_page_needs_other_code():
    run("""if True:
        from take5.analysis import compiling, precompile
        from take5.ui.site import PATHS
        from take5.ui.play.settings import HELPS

        precompile.use_every_function()
        ready = {each: list(each.signatures) for each in compiling.FUNCTIONS}
        inner = {name for each in ready for name in each.py_func.__code__.co_names}
        assert [each for each in ready if not ready[each] and each.__name__ not in inner] == []

        from take5.analysis.bots import BOT_LEVELS
        from take5.core.game import Game
        from take5.core.rules import Rules
        from take5.teach.practice import make_puzzle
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


def test_a_child_starts_only_if_the_cache_has_changed_since_the_last(tmp_path):
    program = """if True:
        import os, pathlib, sys
        from take5.analysis import warm_up

        for status in (1, 0):  # after a failure, the server is free to compile for itself
            warm_up._CHILD = ("-c", f"print(0.5); raise SystemExit({status})")
            warm_up.start().join()
            warm_up.refuse_if_under_way()
        assert warm_up.start() is None
        pathlib.Path(os.environ["NUMBA_CACHE_DIR"], "other.nbi").touch()
        assert warm_up.start()
        assert not {"numba", "numpy"} & set(sys.modules)
    """
    run(program, NUMBA_CACHE_DIR=str(tmp_path))


def test_the_child_ends_with_a_server_that_is_killed(tmp_path):
    program = "import os, take5.analysis.warm_up as w; assert w.start(); os._exit(0)"
    run(program, NUMBA_CACHE_DIR=str(tmp_path))
    assert not list(tmp_path.rglob("*roll_out*"))


def test_with_nowhere_to_write_a_temporary_folder_lasts_as_long_as_the_server():
    folder = run("""if True:
        import os
        from take5.analysis import warm_up

        warm_up._is_writable = lambda folder: False
        assert warm_up.start()
        assert os.path.isdir(os.environ["NUMBA_CACHE_DIR"])
        print(os.environ["NUMBA_CACHE_DIR"], end="")
    """)
    assert not Path(folder).exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit to raise")
def test_the_limit_on_open_files_is_raised_as_far_as_allowed():
    limits = run("""if True:
        from resource import RLIMIT_NOFILE, getrlimit, setrlimit
        from take5.ui.startup import allow_more_open_files

        for hard in (getrlimit(RLIMIT_NOFILE)[1], 300):
            setrlimit(RLIMIT_NOFILE, (256, hard))
            allow_more_open_files()
            print(*getrlimit(RLIMIT_NOFILE))
    """)
    soft, hard, *tight = map(int, limits.split())
    assert (soft, tight) == (min(hard, OPEN_FILES), [300, 300])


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

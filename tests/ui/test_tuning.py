import gc
import socket
import sys
import weakref
from threading import Thread

import pytest

from take5.ui import tuning


@pytest.fixture
def tune(monkeypatch):
    """Tunes this process afresh, and puts it back afterwards."""
    callbacks, interval = gc.callbacks[:], sys.getswitchinterval()
    monkeypatch.setattr(tuning, "_spared_modules", 0)
    gc.callbacks.clear()
    gc.unfreeze()
    yield tuning.tune_process.__wrapped__
    gc.callbacks[:] = callbacks
    sys.setswitchinterval(interval)


def start_piece(order, name="piece"):
    thread = Thread(target=tuning.taking_turns()(lambda: order.append(name)), daemon=True)
    thread.start()
    return thread


def test_a_listening_socket_stops_holding_answers_back(tune):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        tune()
        assert listener.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_loaded_code_is_set_aside_once_but_later_garbage_is_still_collected(tune):
    class Session:
        pass

    tune()
    gc.collect()
    assert gc.get_freeze_count() > len(gc.get_objects())
    session = Session()
    session.itself, alive = session, weakref.ref(session)
    gc.collect()
    del session
    gc.collect()
    assert alive() is None


def test_heavy_work_waits_for_a_light_run(monkeypatch):
    monkeypatch.setattr(tuning, "LONGEST_COURTESY", 60)
    thread = Thread(target=tuning.give_way, args=(60,), daemon=True)
    with tuning.right_of_way():
        thread.start()
        thread.join(0.05)
        assert thread.is_alive()
    thread.join(30)
    assert not thread.is_alive()


def test_a_heavy_piece_gets_its_turn_though_a_light_run_never_ends():
    order = []
    with tuning.right_of_way():
        start_piece(order).join(60)
        assert order == ["piece"]


def test_heavy_pieces_take_turns_also_after_a_failure():
    order = []
    with pytest.raises(ZeroDivisionError), tuning.taking_turns():  # noqa: PT012
        thread = start_piece(order, "second")
        thread.join(0.05)
        order.append("first")
        raise ZeroDivisionError
    thread.join(60)
    assert order == ["first", "second"]

import gc
import socket
import weakref
from threading import Thread

from take5.ui import tuning


def test_a_listening_socket_stops_holding_answers_back():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        tuning.tune_process.__wrapped__()
        assert listener.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_loaded_code_is_set_aside_once_but_later_garbage_is_still_collected(monkeypatch):
    tuning.tune_process()
    monkeypatch.setattr(tuning, "_spared_modules", 0)
    gc.collect()
    assert gc.get_freeze_count()

    class Session:
        pass

    session = Session()
    session.itself, alive = session, weakref.ref(session)
    gc.collect()
    del session
    gc.collect()
    assert alive() is None


def test_a_heavy_piece_starts_after_a_light_run_has_ended(monkeypatch):
    monkeypatch.setattr(tuning, "_LONGEST_COURTESY", 60)
    order = []
    heavy = Thread(target=tuning.taking_turns()(lambda: order.append("heavy")))
    with tuning.right_of_way():
        heavy.start()
        heavy.join(0.1)
        order.append("light")
    heavy.join()
    assert order == ["light", "heavy"]


def test_a_light_run_that_never_ends_does_not_block_heavy_work():
    done = []
    with tuning.right_of_way(), tuning.taking_turns():
        done.append("heavy")
    assert done == ["heavy"]

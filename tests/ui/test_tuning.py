import socket

from take5.ui import tuning


def test_a_listening_socket_stops_holding_answers_back():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        tuning.tune_process.__wrapped__()
        assert listener.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)

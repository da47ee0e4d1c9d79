import shutil

import pytest

from take5 import cli, replicas


def test_the_proxy_takes_the_public_flags_and_the_replicas_get_the_rest():
    flags = "--replicas 2 --server.port 8600 --server.baseUrlPath=/a/b/ --logger.level debug"
    options, others = replicas.read_flags(flags.split())
    assert others == ["--logger.level", "debug"]
    config = replicas.proxy_config(options, [9001, 9002])
    for line in ("bind 127.0.0.1:8600", "GET /a/b/_stcore/health", "127.0.0.1:9002 cookie 2"):
        assert line + "\n" in config


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--replicas 0", "from 1 to 64"),
        ("--replicas=two", "'two'"),
        ("--replicas", "expected one argument"),
        ("--replicas 2 --server.port 99999", "from 1 to 65535"),
        ("--replicas 2 --server.sslCertFile=a", "TLS"),
        ("--replicas 2", "apt install haproxy"),
    ],
)
def test_what_cannot_start_says_why(flags, cause, monkeypatch, capsys):
    monkeypatch.setattr(shutil, "which", lambda *_, **__: None)
    monkeypatch.setattr("sys.argv", ["take5", *flags.split()])
    with pytest.raises(SystemExit) as stopped:
        cli.main()
    assert cause in f"{stopped.value.code} {capsys.readouterr().err}"

import os
import shutil

import pytest
from streamlit import config

from take5 import cli, replicas


@pytest.fixture(autouse=True)
def _own_settings(monkeypatch):
    """Streamlit keeps its configuration for the whole process."""
    for name in ("_config_options", "_main_script_path"):
        monkeypatch.setattr(config, name, getattr(config, name))
    monkeypatch.setattr(os, "environ", dict(os.environ))


def configure(folder, server):
    (folder / ".streamlit").mkdir()
    (folder / ".streamlit/config.toml").write_text(f"[server]\n{server}", encoding="utf-8")


@pytest.mark.parametrize("beside_the_script", [False, True])
def test_a_flag_beats_a_variable_which_beats_config_toml(beside_the_script, tmp_path, monkeypatch):
    configure(tmp_path, 'port = 8600\nbaseUrlPath = "school"')
    monkeypatch.chdir(tmp_path.parent if beside_the_script else tmp_path)
    script = tmp_path / "app.py" if beside_the_script else None

    def url(*flags):
        return replicas.public_url(replicas.read_flags(["--replicas=2", *flags], script)[0])

    assert url() == "http://localhost:8600/school/"
    monkeypatch.setenv("STREAMLIT_SERVER_PORT", "8700")
    assert url() == "http://localhost:8700/school/"
    assert url("--server.port=8800", "--server.baseUrlPath=") == "http://localhost:8800/"


@pytest.mark.parametrize("address", ["::1", "[::1]"])
def test_an_ipv6_address_is_printed_in_brackets(address):
    options, _ = replicas.read_flags(["--replicas=2", f"--server.address={address}"])
    assert replicas.public_url(options) == "http://[::1]:8501/"
    assert "bind ::1:8501\n" in replicas.proxy_config(options, [9001])


@pytest.mark.parametrize("in_a_file", [False, True])
def test_a_certificate_is_refused_wherever_it_is_set(in_a_file, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    if in_a_file:
        configure(tmp_path, 'sslCertFile = "a"')
    else:
        monkeypatch.setenv("STREAMLIT_SERVER_SSL_CERT_FILE", "a")
    with pytest.raises(SystemExit):
        replicas.read_flags(["--replicas=2"])
    assert "TLS" in capsys.readouterr().err


def test_the_proxy_takes_the_public_flags_and_the_replicas_get_them_all():
    flags = "--replicas 2 --server.port 8600 --server.baseUrlPath=/a/b/ --logger.level debug"
    options, others = replicas.read_flags(flags.split())
    assert others == flags.split()[2:]
    proxy = replicas.proxy_config(options, [9001, 9002])
    for line in ("bind 127.0.0.1:8600", "GET /a/b/_stcore/health", "127.0.0.1:9002 cookie 2"):
        assert line + "\n" in proxy


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--replicas 0", "from 1 to 64"),
        ("--replicas=two", "'two'"),
        ("--replicas", "expected one argument"),
        ("--replicas 2 --server.port 99999", "from 1 to 65535"),
        ("--replicas 2 --server.port=many", "'many'"),
        ("--replicas 2 --server.prot=8600", "--server.prot"),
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

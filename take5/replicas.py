"""`take5 --replicas N`: several servers behind HAProxy, which keeps a visitor on one by cookie."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import time
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NoReturn
from urllib.parse import quote

from click import ClickException
from streamlit import config
from streamlit.web import bootstrap, cli

MOST_REPLICAS = 64
_LOOPBACK = "127.0.0.1"
_SECONDS_TO_STOP = 5
_NO_HAPROXY = (
    "take5: --replicas needs HAProxy, which was not found. Install it with `apt install haproxy` "
    "or `brew install haproxy`, or leave out --replicas to start one server."
)
_CONFIG = """\
global
    maxconn 4096
    no strict-limits
    # Or a second start would share the port with the first, and say nothing.
    noreuseport
    # Room for the longest link twice: as the address and as the referrer.
    tune.bufsize 65536

listen take5
    bind {address}:{port}
    mode http
    timeout connect 5s
    timeout client 1m
    timeout server 1m
    timeout tunnel 1h
    # Each visitor holds one websocket, so this balances visitors.
    balance leastconn
    cookie take5_replica insert indirect nocache httponly attr SameSite=Lax
    option redispatch 1
    option httpchk GET {base}/_stcore/health
    # A busy replica is given time. One that hangs loses its visitors to the others.
    timeout check 10s
    default-server check inter 1s fall 3 rise 1 on-marked-down shutdown-sessions
"""


def read_flags(arguments: list[str], script: Path | None = None) -> tuple[Namespace, list[str]]:
    """What the proxy needs to know, and the flags for Streamlit."""
    parser = ArgumentParser("take5", allow_abbrev=False)
    parser.add_argument("--replicas", type=int, required=True)
    options, others = parser.parse_known_args(arguments)
    try:  # as `streamlit run` does, which weighs flags, environment and each config.toml
        flags = cli.main_run.make_context("take5", [*others]).params
    except ClickException as error:
        parser.error(error.format_message())
    config._main_script_path = str(script) if script else None
    bootstrap.load_config_options({k: v for k, v in flags.items() if k not in ("target", "args")})
    server = config.get_options_for_section("server")
    options.address = (server["address"] or "localhost").strip("[]")
    options.port = int(server["port"])
    if not 1 <= options.replicas <= MOST_REPLICAS:
        parser.error(f"--replicas must be from 1 to {MOST_REPLICAS}")
    if not 1 <= options.port <= 65535:
        parser.error("--server.port must be from 1 to 65535")
    if server["sslCertFile"] or server["sslKeyFile"]:
        parser.error("replicas speak plain HTTP: put TLS in a proxy in front of them")
    options.base = f"/{server['baseUrlPath'].strip('/')}".rstrip("/")
    return options, others


def proxy_config(options: Namespace, ports: list[int]) -> str:
    address = _LOOPBACK if options.address == "localhost" else options.address
    return _CONFIG.format(address=address, port=options.port, base=quote(options.base)) + "".join(
        f"    server replica{number} {_LOOPBACK}:{port} cookie {number}\n"
        for number, port in enumerate(ports, 1)
    )


def public_url(options: Namespace) -> str:
    host = f"[{options.address}]" if ":" in options.address else options.address
    return f"http://{host}:{options.port}{quote(options.base)}/"


def _free_ports(count: int) -> list[int]:
    with ExitStack() as held:
        probes = [held.enter_context(socket.create_server((_LOOPBACK, 0))) for _ in range(count)]
        return [probe.getsockname()[1] for probe in probes]


def _listens(port: int, address: str = _LOOPBACK) -> bool:
    with suppress(OSError), socket.create_connection((address, port), timeout=1):
        return True
    return False


class _Child:
    """A process that starts again if it is killed. One that gives up by itself ends the command."""

    def __init__(self, name: str, command: list[str]) -> None:
        self.name, self.command = name, command
        self._start()

    def _start(self) -> None:
        self.process = subprocess.Popen(self.command, stdin=subprocess.DEVNULL)
        print(f"Started {self.name} as process {self.process.pid}.", flush=True)

    def keep_running(self) -> None:
        status = self.process.poll()
        if status is not None and status > 0:
            sys.exit(f"take5: {self.name} failed, so everything stops. Its message is above.")
        if status is not None:
            self._start()

    def stop(self) -> None:
        self.process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(_SECONDS_TO_STOP)
        self.process.kill()
        self.process.wait()


def serve(script: Path, arguments: list[str]) -> NoReturn:
    """Runs until it is interrupted or terminated, and then stops all that it started."""
    options, flags = read_flags(arguments, script)
    # Debian keeps it in a folder that only root has on PATH.
    haproxy = shutil.which("haproxy") or shutil.which("haproxy", path="/usr/sbin")
    if not haproxy:
        sys.exit(_NO_HAPROXY)
    for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, lambda *_: sys.exit(0))
    # So that a replica accepts the cookies of the one that it takes over from.
    os.environ.setdefault("STREAMLIT_SERVER_COOKIE_SECRET", secrets.token_hex())
    replica = [
        *(sys.executable, "-m", "streamlit", "run", str(script), *flags),
        f"--server.address={_LOOPBACK}",
        "--server.headless=true",
        "--logger.hideWelcomeMessage=true",
    ]
    ports, children = _free_ports(options.replicas), list[_Child]()

    def start(name: str, *command: str) -> None:
        children.append(child := _Child(name, [*command]))
        running.callback(child.stop)

    def watch(seconds: float) -> None:
        time.sleep(seconds)
        for child in children:
            child.keep_running()

    with ExitStack() as running:
        file = Path(running.enter_context(TemporaryDirectory(prefix="take5-")), "haproxy.cfg")
        file.write_text(proxy_config(options, ports), encoding="utf-8")
        for number, port in enumerate(ports, 1):
            start(f"replica {number}", *replica, f"--server.port={port}")
        while not all(map(_listens, ports)):
            watch(0.1)
        start("HAProxy", haproxy, "-db", "-f", str(file))
        watch(0.5)  # it fails at once if the port is taken
        while not _listens(options.port, options.address):
            watch(0.1)
        print(f"Take 5! is at {public_url(options)}", flush=True)
        while True:
            watch(1)

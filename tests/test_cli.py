import os
import sys

import pytest
from streamlit.web import cli as streamlit_cli

from take5 import cli


@pytest.fixture
def start(monkeypatch, tmp_path):
    """Run the command from another folder, up to the point where the server would start."""
    started = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(
        os, "environ", {k: v for k, v in os.environ.items() if not k.startswith("STREAMLIT_")}
    )
    monkeypatch.setattr(
        streamlit_cli,
        "_main_run",
        lambda file, args, flag_options: started.append((file, flag_options)),
    )

    def run(*flags):
        monkeypatch.setattr(sys, "argv", ["take5", *flags])
        with pytest.raises(SystemExit, match="0"):
            cli.main()
        return started.pop()

    return run


def test_flags_reach_streamlit(start):
    script, options = start("--server.port", "8765", "--server.headless=true")
    assert str(script) == str(cli.app_script())
    assert (options["server_port"], options["server_headless"]) == (8765, True)


def test_the_app_listens_on_this_computer_only_unless_a_flag_says_otherwise(start):
    assert start()[1]["server_address"] == "localhost"
    assert start("--server.address=127.0.0.1")[1]["server_address"] == "127.0.0.1"

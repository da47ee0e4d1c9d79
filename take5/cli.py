"""The `take5` command: start the app from any folder."""

import os
import sys
from pathlib import Path

from streamlit.web import cli

from take5 import replicas


def app_script() -> Path:
    """A wheel carries the app inside the package; in a checkout it lies beside it."""
    package = Path(__file__).parent
    bundled = package / "_app" / "app.py"
    return bundled if bundled.exists() else package.parent / "app.py"


def main() -> None:
    """Run Streamlit on the app, passing on every argument but `--replicas N`."""
    # Set here and not in config.toml, which hosts read too. A flag overrides it.
    os.environ.setdefault("STREAMLIT_SERVER_ADDRESS", "localhost")
    if any(argument.partition("=")[0] == "--replicas" for argument in sys.argv[1:]):
        replicas.serve(app_script(), sys.argv[1:])
    cli.main(["run", str(app_script()), *sys.argv[1:]], prog_name="streamlit")

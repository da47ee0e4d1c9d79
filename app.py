"""The entry script: `streamlit run app.py`."""

import streamlit as st
from starlette.middleware import Middleware

from take5.ui.server.compression import compress_ahead, compress_static_files
from take5.ui.server.first_screen import serve_first_screen
from take5.ui.server.host import run_app
from take5.ui.server.previews import serve_previews
from take5.ui.server.startup import lifespan, prepare, spare_loaded_code


def main() -> None:
    run_app()  # Streamlit looks for pages/ beside the file that defines this function
    spare_loaded_code()


app = st.App(
    main,
    lifespan=lifespan,
    middleware=[*map(Middleware, (compress_static_files, serve_first_screen, serve_previews))],
)

if __name__ == "__main__":  # a host that runs this file as a plain script
    prepare()
    main()
else:
    compress_ahead()

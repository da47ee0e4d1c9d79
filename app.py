"""The entry script: `streamlit run app.py`."""

import streamlit as st

from take5.ui.host import run_app


def main() -> None:
    run_app()  # Streamlit looks for pages/ beside the file that defines this function


app = st.App(main)

if __name__ == "__main__":  # a host that runs this file as a plain script
    main()

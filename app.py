"""The entry script: `streamlit run app.py`."""

from take5.ui.navigation import run_app

run_app()

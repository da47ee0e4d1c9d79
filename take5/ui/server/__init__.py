"""Where the app meets Streamlit and the web."""
